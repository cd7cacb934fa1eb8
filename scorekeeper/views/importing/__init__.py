"""Bringing games in from a file: the upload, the preview and the confirmation share one address."""

from .page import import_games

__all__ = ["import_games"]
