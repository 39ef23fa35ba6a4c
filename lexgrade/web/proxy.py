from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ClientAddressMiddleware(MiddlewareMixin):
    """Behind proxies, throttles must count the client's address and not the nearest proxy's.

    Each proxy appends the address that it saw. Anything before those, the client wrote itself.
    """

    def process_request(self, request: HttpRequest) -> None:
        forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        try:
            request.META["REMOTE_ADDR"] = str(ip_address(forwarded[-settings.PROXIES].strip()))
        except IndexError, ValueError:
            return
