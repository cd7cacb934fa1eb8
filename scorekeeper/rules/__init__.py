"""The rules of Kings in plain Python. The names listed here are public; the modules behind them are not."""

from .cards import parse_cards
from .house_rules import PRESETS, STANDARD
from .melds import check_meld

__all__ = ["PRESETS", "STANDARD", "check_meld", "parse_cards"]
