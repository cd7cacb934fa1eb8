"""What one cell says, taken alone."""

import html
import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from .limits import MAX_TEXTS

CACHE_SIZE = MAX_TEXTS + 1000  # so that no text is parsed twice
_LONGEST_WORD = 60  # anything longer is prose

_NOISE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_MARKUP = re.compile(r"</?[a-z]{1,8}\b[^<>]*>|\*\*|__|`|[\u200b-\u200f\ufe0f]")
_OUT = re.compile(r"[-‐‒–—―−✓✔✅]{1,3}|(0 ?)?\(?(went )?out\)?!*( ?0)?|nil|zero")
_AWAY = re.compile(r"away|absent|left|gone|dnp|sat out|not playing")
_CROSSES = ("x", "×", "/", "*", "★", ".", "o", "ø", "w", "win", "won")
_POINTS = re.compile(
    r"\+?(\d{1,6})(?:[.,]0{1,2}|\.0+)? ?(?:p\.?|pts?\.?|points?|[*!✓✔★☆†•]+|d|\((?:d|dealer)\))?", re.ASCII
)
_THOUSANDS = re.compile(r"([1-9]\d?)[,.' ](\d{3})(?:[.,]0+)?", re.ASCII)
_SUM = re.compile(r"=?\d{1,3}(?: ?\+ ?\d{1,3})*", re.ASCII)
_WITH_TOTAL = re.compile(r"(.+?) ?[(\[](\d{1,4})[)\]]", re.ASCII)
_NUMERIC = re.compile(r"[-−–+(~]?\d{1,4}(?:[.,]\d+)?(?![.:/-])\D{0,20}")
_DIGIT = re.compile(r"\d")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,15})?e[+-]?0{0,2}[0-5]", re.ASCII)


class CellMark(Enum):
    """What a cell may hold in place of a number."""

    EMPTY = auto()
    OUT = auto()
    AWAY = auto()  # not at the table for this hand
    CROSS = auto()  # some tables cross the cell of whoever went out, others of whoever was away
    UNKNOWN = auto()  # "n/a": a slip in one hand, but all through a game it is a player who sat out
    TEXT = auto()


CellValue = int | CellMark


def strip_controls(text: str) -> str:
    """Return the text without control characters or outer spaces. Line breaks stay."""
    return _NOISE.sub("", text).strip()


def one_line(text: str) -> str:
    """Return the text without control characters, and with one space for each run of white space."""
    return " ".join(strip_controls(text).split())


@lru_cache(maxsize=CACHE_SIZE)
def normalize(text: str) -> str:
    """Return the text in plain lower case without markup, for comparing with known words."""
    if len(text) > _LONGEST_WORD:
        return "…"
    plain = _MARKUP.sub("", unicodedata.normalize("NFKC", html.unescape(strip_controls(text))).casefold())
    return " ".join(plain.split())


@lru_cache(maxsize=CACHE_SIZE)
def cell_value(written: str) -> CellValue:
    """Return the points written in a cell, or else the kind of mark that it holds."""
    text = found[1] if (found := _WITH_TOTAL.fullmatch(normalize(written))) else normalize(written)
    if (points := _parse_number(text)) is not None:
        return points
    if _OUT.fullmatch(text):
        return CellMark.OUT
    if _AWAY.fullmatch(text) or text == "n/a":
        return CellMark.UNKNOWN if text == "n/a" else CellMark.AWAY
    return CellMark.CROSS if text in _CROSSES else CellMark.TEXT if text else CellMark.EMPTY


def _parse_number(text: str) -> int | None:
    """Return the number that the text spells, such as "37 pts", "1,200" or "10+7", or None."""
    if found := _POINTS.fullmatch(text):
        return int(found[1])
    if found := _THOUSANDS.fullmatch(text):
        return int(found[1] + found[2])
    if _SUM.fullmatch(text):
        return sum(map(int, text.lstrip("=").split("+")))
    if _EXPONENT.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return int(value)
    return None


@lru_cache(maxsize=CACHE_SIZE)
def points_in(text: str) -> int | None:
    """Return a cell's points, with 0 for a mark of going out, or None if it holds no score."""
    found = cell_value(text)
    return found if isinstance(found, int) else 0 if found is CellMark.OUT else None


def total_in(text: str) -> int | None:
    """Return a cell's total or starting points, which unlike a hand's points may be below zero."""
    plain = normalize(text)
    if plain[:1] in ("-", "−", "–") and (points := _parse_number(plain[1:].lstrip())) is not None:
        return -points
    return points_in(text)


def bracketed_total(text: str) -> str:
    """Return the 45 of "12 (45)", a score with its running total, or else ""."""
    return found[2] if text[-1:] in ")]" and (found := _WITH_TOTAL.fullmatch(normalize(text))) else ""


def is_score(text: str) -> bool:
    return points_in(text) is not None


@lru_cache(maxsize=CACHE_SIZE)
def is_numeric(text: str) -> bool:
    """Return whether this is a score or an attempt at one, such as "-5", "3.5" or "12 ouch"."""
    return is_score(text) or bool(_NUMERIC.fullmatch(text))


def has_digit(text: str) -> bool:
    return bool(_DIGIT.search(text))


def forget_texts() -> None:
    """Empty the caches whose keys may be long, so that a server does not keep a file's cells."""
    for cache in (normalize, cell_value, points_in, is_numeric):
        cache.cache_clear()
