"""Looking after the database: migrating, backing up, restoring and moving it."""


def cause_of(failure: Exception) -> str:
    """A database's complaint, without the hints that follow it."""
    return str(failure).partition("\n")[0].rstrip(".")
