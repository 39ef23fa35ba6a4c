"""The database as one SQLite file, whichever kind the installation runs on."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from lexcore.errors import InputError
from lexgrade.database import batches, consistent_read, refresh_statistics
from lexgrade.inserting import insert_statement
from lexgrade.schema import needs_migration

FILE = "backup"
ROWS_AT_ONCE = 2000


def save_database(path: Path) -> None:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
        return
    if needs_migration():
        raise InputError("Back up with the version that the database has, or migrate it first.")
    with _opened(path), consistent_read():
        _copy_rows(DEFAULT_DB_ALIAS, FILE)


def upgrade_file(path: Path) -> None:
    """Bring a saved database up to this version, or refuse it."""
    with _opened(path):
        pass


def load_database(path: Path) -> None:
    """Replace the installation's database with an upgraded file, in one transaction."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(path)) as copy:
            copy.backup(connection.connection)
        return
    call_command("migrate", verbosity=0)
    with _opened(path):
        _copy_rows(FILE, DEFAULT_DB_ALIAS)
    refresh_statistics(*apps.get_models())


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Make the file, migrated, available under the alias `FILE`."""
    described = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}}
    connections.settings[FILE] = connections.configure_settings(described)[DEFAULT_DB_ALIAS]
    try:
        if needs_migration(FILE):
            call_command("migrate", database=FILE, verbosity=0)
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy_rows(source: str, target: str) -> None:
    """Row for row, since saving models would renew their timestamps."""
    models, database = apps.get_models(include_auto_created=True), connections[target]
    with transaction.atomic(target), database.cursor() as cursor:
        for statement in database.ops.sql_flush(no_style(), [m._meta.db_table for m in models]):
            cursor.execute(statement)
        for model in models:
            fields = model._meta.concrete_fields
            insert = insert_statement(model, *(field.column for field in fields))
            stored = model._base_manager.using(source).values_list(*(f.attname for f in fields))
            rows = (
                [
                    field.get_db_prep_save(value, database)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in stored.iterator(ROWS_AT_ONCE)
            )
            for batch in batches(rows, ROWS_AT_ONCE):
                cursor.executemany(insert, batch)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
