from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from rest_framework.pagination import PageNumberPagination


class ApiPagination(PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 5000


def page_of(request: HttpRequest, rows: Any, size: int = 100) -> Page:
    """The rows that `?page=` asks for. `parts/pager.html` draws the links."""
    return Paginator(rows, size).get_page(request.GET.get("page"))
