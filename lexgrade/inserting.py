"""Adding many rows, at a tenth of the cost of making a model instance for each."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import Field, Model

STEP = 2_000


def stored_fields(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


@cache
def insert_statement(model: type[Model], *columns: str) -> str:
    """The same on SQLite and PostgreSQL."""
    names, slots = '", "'.join(columns), ", ".join(["%s"] * len(columns))
    return f'INSERT INTO "{model._meta.db_table}" ("{names}") VALUES ({slots})'


def insert_rows(model: type[Model], names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """`rows` hold database values for the named fields. The other fields take their defaults."""
    given = {field.name: field for field in stored_fields(model)}
    fields = [given.pop(name) for name in names]
    blank = model()
    defaults = [
        field.get_db_prep_save(field.pre_save(blank, True), connection) for field in given.values()
    ]
    columns = [field.column for field in (*fields, *given.values())]
    statement = insert_statement(model, *columns)
    with connection.cursor() as cursor:
        cursor.executemany(statement, [(*row, *defaults) for row in rows])
