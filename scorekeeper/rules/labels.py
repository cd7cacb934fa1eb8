"""How seats are told apart where space is short."""

from .names import short_names
from .sheet import Sheet

COLOURS = 6


def labels(sheet: Sheet, width: int) -> dict[int, str]:
    """By seat number: the short name that the player chose, or one of at most `width` characters."""
    made = short_names([seat.name for seat in sheet.seats], width)
    return {seat.number: seat.short_name or label for seat, label in zip(sheet.seats, made, strict=True)}


def colours(sheet: Sheet) -> dict[int, int]:
    """By seat number: 1 to 6, for the `seat-1` to `seat-6` styles. A colour stays put when seats move."""
    numbers = sorted(seat.number for seat in sheet.seats)
    return {number: index % COLOURS + 1 for index, number in enumerate(numbers)}
