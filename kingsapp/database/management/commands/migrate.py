from typing import Any

from django.core.management.commands import migrate

from kingsapp.database.upgrading import protect_from_migration


class Command(migrate.Command):
    """Django's own, after refusing a newer database and backing up an older one."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if not (options["plan"] or options["check_unapplied"]):
            protect_from_migration(may_go_back=bool(options["migration_name"]))
        return super().execute(*args, **options)
