from datetime import timedelta

from django.db import models

TOKEN_LENGTH = 64
COOKIE_LIFETIME = timedelta(days=365)  # of the cookie that holds a row's key


class SavedGame(models.Model):
    """One browser's current game and its record. A new game takes the place of the last."""

    key = models.CharField(primary_key=True, max_length=32)
    # The id of the request that made this state. The next request must name it, and a retry repeats it.
    token = models.CharField(max_length=TOKEN_LENGTH)
    state = models.JSONField()  # empty when there is a record and no game
    record = models.JSONField(null=True)
    touched = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Kings Corner game last played {self.touched:%Y-%m-%d}"
