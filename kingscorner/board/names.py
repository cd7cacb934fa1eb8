"""What the levels and the players are called."""

from django.utils.translation import gettext, pgettext_lazy

from kingscorner.match import PERSON, Match

LEVEL_NAMES = {
    "easy": pgettext_lazy("computer level", "Easy"),
    "smart": pgettext_lazy("computer level", "Smart"),
    "sharp": pgettext_lazy("computer level", "Sharp"),
    "expert": pgettext_lazy("computer level", "Expert"),
}
OPPONENTS = {
    "easy": ("Pip", "Dot", "Benny"),
    "smart": ("Mabel", "Otto", "Rosa"),
    "sharp": ("Vera", "Silas", "Inez"),
    "expert": ("Hugo", "Greta", "Felix"),
}


def player_name(match: Match, seat: int) -> str:
    """Return "You" for the person, or else the name of the computer in that seat."""
    return gettext("You") if seat == PERSON else OPPONENTS[match.level][seat - 1]
