from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction

from kingsserver.database.upgrading import protect_from_migration


class Command(migrate.Command):
    """Django's `migrate`, which first refuses a newer or served database and backs up an older one.

    Each migration is also recorded in the transaction that applies it. Django may record it just afterwards,
    and a crash in between would make every later start apply it again and fail.
    """

    def execute(self, *args: Any, **options: Any) -> Any:
        """Refuse a lost, newer or served database and back up an older one, then migrate."""
        if not (options["plan"] or options["check_unapplied"]):
            protect_from_migration(may_go_back=bool(options["migration_name"]))
        self._connection = connections[options["database"]]
        with ExitStack() as self._step:
            return super().execute(*args, **options)

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        """Open a transaction as each migration starts, and commit it once the migration is recorded."""
        if action in ("apply_start", "unapply_start") and migration.atomic:
            # SQLite cannot turn its checks off inside a transaction, and Django needs them off.
            self._step.enter_context(self._connection.constraint_checks_disabled())
            self._step.enter_context(transaction.atomic(self._connection.alias))
        elif action in ("apply_success", "unapply_success"):
            self._step.close()
        super().migration_progress_callback(action, migration, fake)
