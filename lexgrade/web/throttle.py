import time
from collections import Counter
from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle


class RequestRate(BaseThrottle):
    """Counts each caller's API requests in the current minute, in each web process.

    DRF's own throttles copy a caller's whole history on every request.
    """

    minute = 0
    requests: Counter[str] = Counter()

    def allow_request(self, request: Request, view: Any) -> bool:
        minute = int(time.time() // 60)
        if minute != RequestRate.minute:
            RequestRate.minute, RequestRate.requests = minute, Counter()
        caller = str(request.user.pk or request.META.get("REMOTE_ADDR"))
        self.requests[caller] += 1
        return self.requests[caller] <= settings.REQUESTS_A_MINUTE

    def wait(self) -> float:
        return 60 - time.time() % 60
