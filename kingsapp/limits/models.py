from django.db import models


class Count(models.Model):
    """Requests of one kind from one address. In the database, so that every process sees the same number."""

    key = models.CharField(primary_key=True, max_length=32)
    used = models.PositiveIntegerField()
    resets_at = models.BigIntegerField()  # Unix time

    def __str__(self) -> str:
        return f"{self.used} used"
