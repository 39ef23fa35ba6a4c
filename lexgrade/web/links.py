from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


def full_link(request: HttpRequest, route: str, *args: Any) -> str:
    """An address to hand to someone else."""
    path = reverse(route, args=args)
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
