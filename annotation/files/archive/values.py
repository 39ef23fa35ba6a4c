"""From an archive's values to the database's. Unfit ones raise ValidationError or ValueError."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from django.db import connection
from django.db.models import CharField, DateTimeField, Field, IntegerField, JSONField, TextField


def checked_column(field: Field, values: Sequence[Any]) -> Sequence[Any]:
    """Django checks a value in microseconds, so it is given as few as settle the matter."""
    types = set(map(type, values))
    if isinstance(field, JSONField):
        return _documents(field, values)
    if isinstance(field, DateTimeField) and types == {str}:
        return _times(values)
    if isinstance(field, IntegerField) and types == {int} and not field.choices:
        _checked(field, min(values))
        _checked(field, max(values))
        return values
    if isinstance(field, CharField | TextField) and types == {str} and not field.choices:
        _checked(field, max(values, key=len))
        _refuse_nulls("".join(values))
        return values
    stored = {value: _checked(field, value) for value in set(values)}
    return list(map(stored.__getitem__, values))


def _checked(field: Field, value: Any) -> Any:
    value = field.to_python(value)
    if value is None and not field.null:
        raise ValueError(f"{field.name} is missing")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{field.name} is not a number")
    if isinstance(value, str):
        _refuse_nulls(value)
    if value not in field.empty_values:
        field.validate(value, None)
        field.run_validators(value)
    return field.get_db_prep_save(value, connection)


def _refuse_nulls(text: str) -> None:
    if "\0" in text:
        raise ValueError("a control character")


def _documents(field: Field, values: Sequence[Any]) -> list[Any]:
    """Most are an empty list. A missing one is left for the database to refuse."""
    empty = field.get_db_prep_save([], connection)
    return [empty if value == [] else field.get_db_prep_save(value, connection) for value in values]


def _times(texts: Sequence[str]) -> Sequence[Any]:
    times = [datetime.fromisoformat(text).astimezone(UTC) for text in texts]
    if connection.vendor == "sqlite":
        return [str(time).removesuffix("+00:00") for time in times]
    return times
