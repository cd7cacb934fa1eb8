from django.db import models

TOKEN_LENGTH = 64


class SavedGame(models.Model):
    """One browser's current game. A new game takes the place of the last."""

    key = models.CharField(primary_key=True, max_length=32)
    # The id of the request that made this state. The next request must name it, and a retry repeats it.
    token = models.CharField(max_length=TOKEN_LENGTH)
    state = models.JSONField()
    touched = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Kings Corner game last played {self.touched:%Y-%m-%d}"
