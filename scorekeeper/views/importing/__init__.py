"""Bringing games in from a file, and taking that back. Upload, preview and confirmation share one address."""

from .page import import_games
from .taking_back import take_back

__all__ = ["import_games", "take_back"]
