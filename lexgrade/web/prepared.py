"""Queries that are compiled once, for code that runs on every request or rating.

Building and compiling a queryset costs several times as much as running it.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import FETCH_ONE, Expression, Model, QuerySet
from django.db.models.query import get_related_populators

from lexgrade.inserting import insert_statement


class Slot(Expression):
    """Stands for a number or text that is given, by name, each time the query runs."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Plan:
    def __init__(self, queryset: QuerySet) -> None:
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()
        self.converters = self.compiler.get_converters([entry[0] for entry in self.compiler.select])

    def run(self, values: dict[str, Any]) -> list[Sequence[Any]]:
        params = [values[param.name] if type(param) is Slot else param for param in self.params]
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(self.sql, params)
            return list(self.compiler.apply_converters(cursor.fetchall(), self.converters))

    @cached_property
    def build(self) -> Callable[[Sequence[Any]], Any]:
        """Makes a row's instance, with those of `select_related`."""
        info, columns = self.compiler.klass_info, self.compiler.select
        names = [columns[place][0].target.attname for place in info["select_fields"]]
        related = get_related_populators(info, columns, DEFAULT_DB_ALIAS, FETCH_ONE)

        def instance(row: Sequence[Any]) -> Any:
            found = info["model"].from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
            for populator in related:
                populator.populate(row, found)
            return found

        return instance


class Prepared[Row: Model]:
    """Decorates a function that returns a queryset with slots. Call it with their values."""

    def __init__(self, queryset: Callable[[], QuerySet[Row, Any]]) -> None:
        self._plan = cache(lambda: _Plan(queryset()))

    def __call__(self, **values: Any) -> list[Row]:
        plan = self._plan()
        return [plan.build(row) for row in plan.run(values)]

    def rows(self, **values: Any) -> list[Sequence[Any]]:
        """For a queryset that ends in `values_list`."""
        return self._plan().run(values)


def insert(model: type[Model], **columns: Any) -> None:
    """Add a row, given the database value of each column but its id."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(insert_statement(model, *columns), list(columns.values()))
