"""The cards on the counter or the meld checker. With no script, each tap arrives as a request."""

from dataclasses import dataclass

from django.http import QueryDict

from scorekeeper.rules.cards import Card, parse_cards, write_cards
from scorekeeper.rules.score_parsing import MAX_ENTRY_LENGTH

TOO_LONG = f"That is too many cards: there is room for {MAX_ENTRY_LENGTH} characters."


@dataclass(frozen=True)
class Picked:
    text: str = ""
    cards: tuple[Card, ...] = ()
    error: str = ""


def picked_cards(query: QueryDict) -> Picked:
    """Return `cards` after the tap: `add` a card, `remove` one by its index or the last, or `clear`."""
    text = "" if "clear" in query else f"{query.get('cards', '')} {query.get('add', '')}".strip()
    try:
        cards = parse_cards(text)
    except ValueError as error:
        return Picked(text, error=str(error))
    removed = str(len(cards) - 1) if query.get("remove") == "last" else query.get("remove")
    kept = tuple(card for index, card in enumerate(cards) if str(index) != removed)
    if len(written := write_cards(kept)) > MAX_ENTRY_LENGTH:
        return Picked(written, error=TOO_LONG)
    return Picked(written, kept)
