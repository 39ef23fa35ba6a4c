import time
from collections import Counter
from collections.abc import Hashable
from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle


class RequestRate(BaseThrottle):
    """Counts each caller's API requests in the current minute, in each web process.

    DRF's own throttles copy a caller's whole history on every request.
    """

    minute = 0
    requests: Counter[Hashable] = Counter()

    def allow_request(self, request: Request, view: Any) -> bool:
        return self.allows(request.user.pk or request.META.get("REMOTE_ADDR"))

    @classmethod
    def allows(cls, caller: Hashable) -> bool:
        minute = int(time.time() // 60)
        if minute != cls.minute:
            cls.minute, cls.requests = minute, Counter()
        cls.requests[caller] += 1
        return cls.requests[caller] <= settings.REQUESTS_A_MINUTE

    def wait(self) -> float:
        return 60 - time.time() % 60
