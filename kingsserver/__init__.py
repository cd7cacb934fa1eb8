"""Running a Kings server: its settings, its commands, serving, live updates, limits and backups."""
