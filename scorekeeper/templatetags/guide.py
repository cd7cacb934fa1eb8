"""House rules in words, and cards drawn as cards."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scorekeeper.rules import variations, wording
from scorekeeper.rules.cards import JOKER, SUIT_NAMES, SUITS, Card, plural
from scorekeeper.rules.house_rules import PRESETS, HouseRules

register = template.Library()
register.filter("rules_title", wording.title)
register.filter("describe_wilds", wording.describe_wilds)
register.filter("value_bands", wording.value_bands)
register.filter("nearest_preset", lambda rules: variations.preset_of(rules).name)


@register.simple_tag
def presets() -> dict[str, HouseRules]:
    return PRESETS


@register.simple_tag(takes_context=True)
def address(context: template.Context, page: str, hand: int | None = None) -> str:
    """Another of the guide's pages, on the same rules."""
    return str(context["topic"].address(page, hand))


@register.simple_tag(takes_context=True)
def guide_url(context: template.Context, page: str) -> str:
    """Return the address of one of the guide's pages: the group's own, if this page is a group's."""
    return reverse(f"group_{page}", args=[context["key"]]) if context.get("key") else reverse(page)


@register.filter
def suit_name(suit: str) -> str:
    return SUIT_NAMES[suit]


@register.filter
def suit_sign(suit: str | None) -> str:
    # U+FE0E stops phones from drawing the sign as an emoji.
    return SUITS[suit] + "\ufe0e" if suit else ""


@register.filter
def card_name(card: Card) -> str:
    """ "queen of hearts", "7", "joker"."""
    rank = plural(card.rank).removesuffix("s")
    return f"{rank} of {SUIT_NAMES[card.suit]}" if card.suit else rank


@register.simple_tag(takes_context=True)
def face(context: template.Context, card: Card) -> SafeString:
    """A card, marked if the page's `wild` makes it wild."""
    return format_html(
        '<span class="pcard face{}{}" role="img" aria-label="{}" data-rank="{}">{}<span>{}</span></span>',
        " red" if card.suit in ("D", "H") else "",
        " is-wild" if card.is_wild(context["wild"]) else "",
        card_name(card),
        card.rank,
        "★" if card.rank == JOKER else card.rank,
        suit_sign(card.suit),
    )
