"""Whether a database's schema is behind this version of LexGrade, or ahead of it."""

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.executor import MigrationExecutor

from lexcore.errors import InputError


def needs_migration(alias: str = DEFAULT_DB_ALIAS) -> bool:
    executor = MigrationExecutor(connections[alias])
    loader = executor.loader
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise InputError("This database was written by a newer LexGrade. Upgrade LexGrade first.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def has_accounts() -> bool:
    """Without an account, nobody can have stored anything."""
    connection = connections[DEFAULT_DB_ALIAS]
    if "accounts_user" not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM accounts_user LIMIT 1")
        return cursor.fetchone() is not None
