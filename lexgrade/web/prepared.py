"""Queries that are compiled once, for code that runs on every request or rating.

Building and compiling a queryset costs several times as much as running it.
"""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import ModelIterable

Row = TypeVar("Row", bound=Model)


class Slot(Expression):
    """Stands for a number or text that is given, by name, each time the query runs."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[Row]):
    """Decorates a function that returns a queryset with slots. Call it with their values."""

    def __init__(self, build: Callable[[], QuerySet[Row]]) -> None:
        self.build = build

    @cached_property
    def _compiled(self) -> tuple[Any, str, Any]:
        compiler = self.build().query.get_compiler(DEFAULT_DB_ALIAS)
        return compiler, *compiler.as_sql()

    def __call__(self, **values: Any) -> list[Row]:
        compiler, sql, params = self._compiled
        filled = [values[param.name] if isinstance(param, Slot) else param for param in params]
        # Each thread has a connection of its own.
        bound = copy(compiler)
        bound.connection = connections[DEFAULT_DB_ALIAS]
        bound.as_sql = lambda: (sql, filled)
        query = SimpleNamespace(get_compiler=lambda using: bound)
        queryset: Any = SimpleNamespace(db=DEFAULT_DB_ALIAS, query=query, _known_related_objects={})
        return list(ModelIterable(queryset))
