"""The API's schema changes only with the code, so a process works it out once."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView


@lru_cache(maxsize=1)
def _schema(language: str) -> dict[str, Any]:
    return SchemaGenerator().get_schema(public=True)


class _Once(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        return _schema(get_language())


api_schema = SpectacularAPIView.as_view(generator_class=_Once)
