"""Marking text for translation without Django. The rules speak English, and their caller translates."""


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue, and return it as it is."""
    return message
