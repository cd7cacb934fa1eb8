"""A QR code for a terminal, whatever it can print."""

import os
from itertools import zip_longest
from typing import TextIO

import segno

# By whether the upper and the lower square are dark. Without colours the terminal is taken to be dark.
_HALF_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
_WHITE_ON_BLACK, _WHITE_PAPER, _BLACK_PAPER, _PLAIN = "\033[97;40m", "\033[107m", "\033[40m", "\033[0m"


def qr_code(text: str, terminal: TextIO) -> str:
    """Return a QR code as text, in half blocks, colours or plain ASCII, as the terminal allows."""
    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=2)]
    if _can_print(terminal, "".join(_HALF_BLOCKS.values())):
        lines = _half_blocks(rows)
        return "\n".join(_WHITE_ON_BLACK + line + _PLAIN if _has_colour(terminal) else line for line in lines)
    if _has_colour(terminal):
        squares = (_WHITE_PAPER + "  ", _BLACK_PAPER + "  ")
        return "\n".join("".join(squares[dark] for dark in row) + _PLAIN for row in rows)
    return "\n".join("".join("  " if dark else "##" for dark in row) for row in rows)


def _half_blocks(rows: list[list[int]]) -> list[str]:
    """Draw two rows of squares on each line of text."""
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs]


def _can_print(terminal: TextIO, characters: str) -> bool:
    try:
        characters.encode(terminal.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def _has_colour(terminal: TextIO) -> bool:
    # The old Windows console prints colour codes as text; Windows Terminal sets WT_SESSION.
    understood = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    return terminal.isatty() and understood and not os.environ.get("NO_COLOR")
