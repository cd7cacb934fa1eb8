from django.db import models


class Count(models.Model):
    """How many requests of one kind an address has made. It is a row so that every process shares it."""

    key = models.CharField(primary_key=True, max_length=32)
    used = models.PositiveIntegerField()
    resets_at = models.BigIntegerField()  # Unix time

    def __str__(self) -> str:
        return f"{self.used} used"
