from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.deprecation import MiddlewareMixin

from lexgrade.web.errors import refusal

FORM_BYTES = 2**20


class UploadLimitMiddleware(MiddlewareMixin):
    """Refuses an oversized request by its header, before the CSRF check writes it to disk."""

    def process_view(self, request: Any, *view: Any) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH") or ""
        if not length.isdecimal() or int(length) <= FORM_BYTES:
            return None
        # The API reads no body until it has checked the caller's token.
        if not (request.path.startswith("/api/") or request.user.is_authenticated):
            return refusal(request, "Sign in, then send the file again.", 413)
        limit = settings.UPLOAD_LIMITS.get(request.resolver_match.url_name, settings.UPLOAD_LIMIT)
        if int(length) > limit + FORM_BYTES:
            return refusal(request, f"That is over the limit of {limit // 2**20:,} MB.", 413)
        return None
