"""House rules in words, and the guide's cards and addresses."""

from collections.abc import Iterable

from django import template
from django.urls import reverse

from scorekeeper.rules import descriptions
from scorekeeper.rules.cards import SUITS, Card, card_name, suit_name
from scorekeeper.rules.house_rules import HouseRules

register = template.Library()
register.filter("rules_title", descriptions.rules_title)
register.filter("describe_wilds", descriptions.describe_wilds)
register.filter("value_bands", descriptions.value_bands)
register.filter(card_name)
register.filter(suit_name)


@register.simple_tag(takes_context=True)
def address(context: template.Context, page: str, hand: int | None = None) -> str:
    """Return the address of another of the guide's pages, on the same rules."""
    return str(context["guide"].address(page, hand))


@register.simple_tag(takes_context=True)
def address_by_rules(context: template.Context, name: str, decks: int | None = None) -> str:
    """Return the address of this page of the guide under other rules."""
    query = {"rules": name} | ({"decks": str(decks)} if decks else {})
    return str(context["guide"].address(context["page"], rules_query=query))


@register.simple_tag(takes_context=True)
def guide_url(context: template.Context, page: str) -> str:
    """Return the address of one of the guide's pages: the group's own, if this page is a group's."""
    return reverse(f"group_{page}", args=[context["key"]]) if context.get("key") else reverse(page)


@register.filter
def dealt(rules: HouseRules, hand: int) -> int:
    """Return how many cards each player is dealt in that hand."""
    return rules.dealt(hand)


@register.filter
def wild_points(rules: HouseRules, hand: int) -> int:
    """Return what a card of the wild rank counts in that hand."""
    return rules.card_values(hand)[rules.wild(hand)]


@register.filter
def in_order(numbers: Iterable[int]) -> list[int]:
    return sorted(numbers)


@register.filter
def has_high_ace(rules: HouseRules) -> bool:
    """Return whether the deck has aces, and they may follow the king."""
    return rules.ace_high and "A" in rules.deck.ranks


@register.filter
def multiplied_hands(rules: HouseRules) -> list[tuple[int, list[str]]]:
    """Return each multiplier in use with its hands, such as [(2, ["12", "13"])]."""
    used = sorted({times for _hand, times in rules.multipliers})
    return [(times, [str(hand) for hand, each in rules.multipliers if each == times]) for times in used]


@register.filter
def with_minus(points: int) -> str:
    """Return a number with a true minus sign, if it needs one."""
    return str(points).replace("-", "\N{MINUS SIGN}")


@register.filter
def suit_sign(suit: str | None) -> str:
    """Return a suit's symbol, or "" for no suit."""
    # U+FE0E stops phones from drawing the sign as an emoji.
    return SUITS[suit] + "\ufe0e" if suit else ""


@register.filter
def card_sign(card: Card) -> str:
    """Return a card as its corner shows it, such as "Q♥"."""
    return card.rank + suit_sign(card.suit)


@register.inclusion_tag("deck/_card.html", takes_context=True)
def face(context: template.Context, card: Card) -> dict[str, object]:
    """Draw a card, gilded if the page's `wild` makes it wild."""
    is_wild = card.is_wild(context["wild"])
    return {"rank": card.rank, "suit": card.suit, "is_wild": is_wild, "spoken": card_name(card)}
