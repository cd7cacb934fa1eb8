"""House rules in words, and the guide's cards and addresses."""

from django import template
from django.urls import reverse

from scorekeeper.rules import descriptions
from scorekeeper.rules.cards import SUIT_NAMES, SUITS, Card, plural
from scorekeeper.rules.house_rules import HouseRules

register = template.Library()
register.filter("rules_title", descriptions.rules_title)
register.filter("describe_wilds", descriptions.describe_wilds)
register.filter("value_bands", descriptions.value_bands)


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
def wilds_in(rules: HouseRules, hand: int) -> str:
    """Return what is wild in that hand: "7s and jokers", or "7s"."""
    return plural(rules.wild(hand)) + (" and jokers" if rules.deck.jokers else "")


@register.filter
def rank_name(rank: str) -> str:
    """Return a rank in words: "ace", "7" or "joker"."""
    return plural(rank).removesuffix("s")


@register.filter
def suit_name(suit: str) -> str:
    return SUIT_NAMES[suit]


@register.filter
def suit_sign(suit: str | None) -> str:
    """Return a suit's symbol, or "" for no suit."""
    # U+FE0E stops phones from drawing the sign as an emoji.
    return SUITS[suit] + "\ufe0e" if suit else ""


@register.filter
def card_name(card: Card) -> str:
    """Return a name such as "queen of hearts", "7" or "joker"."""
    return f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}" if card.suit else rank_name(card.rank)


@register.inclusion_tag("deck/_card.html", takes_context=True)
def face(context: template.Context, card: Card) -> dict[str, object]:
    """Draw a card, gilded if the page's `wild` makes it wild."""
    is_wild = card.is_wild(context["wild"])
    return {"rank": card.rank, "suit": card.suit, "is_wild": is_wild, "spoken": card_name(card)}
