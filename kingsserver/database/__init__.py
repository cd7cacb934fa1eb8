"""Looking after the database: migrating, backing up, restoring and moving it."""
