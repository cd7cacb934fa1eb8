"""The parts of How to play, in order: five steps, then the full rules."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


@dataclass(frozen=True)
class Step:
    """One of the illustrated steps that open the guide."""

    name: str
    title: str

    @property
    def template(self) -> str:
        return f"guide/steps/{self.name}.html"

    @property
    def picture(self) -> str:
        return f"guide/steps/{self.name}_picture.html"


@dataclass(frozen=True)
class Section:
    """One folded section of the full rules. Its name is its anchor."""

    name: str
    title: str
    gist: str

    @property
    def template(self) -> str:
        return f"guide/sections/{self.name}.html"


def steps() -> list[Step]:
    return [
        Step("goal", _("The goal")),
        Step("deal", _("The deal and the wild")),
        Step("turn", _("A turn")),
        Step("melds", _("Sets and runs")),
        Step("out", _("Going out and counting")),
    ]


def sections(melds_in_hand: bool) -> list[Section]:
    """Return the full rules' sections, without those about melds on the table if the game has none."""
    on_the_table = [
        Section("opening", _("Opening"), _("When you may add to a meld")),
        Section("replacing", _("Replacing a wild"), _("Swapping it or covering it")),
    ]
    return [
        Section("glance", _("At a glance"), _("The whole game in a few lines")),
        Section("deal", _("The deal"), _("The cards, and who starts")),
        Section("wilds", _("The wilds"), _("What is wild in each hand")),
        Section("turn", _("A turn"), _("From draw to discard")),
        Section("sets", _("Sets"), _("Cards of a kind")),
        Section("runs", _("Runs"), _("Cards in a row")),
        *([] if melds_in_hand else on_the_table),
        Section("reshuffling", _("When the deck runs out"), _("Making a new one")),
        Section("out", _("Going out"), _("How a hand ends")),
        Section("stuck", _("Stuck hands"), _("When nobody can finish")),
        Section("scoring", _("Scoring"), _("What each card counts")),
        Section("entering", _("Which score to enter"), _("What to tell the app")),
        Section("bonuses", _("Bonuses and penalties"), _("Points off, and points added")),
        Section("winning", _("Who wins"), _("The lowest total, and ties")),
        Section("finishing", _("Finishing early"), _("When it is time for bed")),
        Section("joining", _("Joining or leaving"), _("When the players change")),
        Section("mistakes", _("Common mistakes"), _("What new players forget")),
        Section("variations", _("Variations"), _("The other games that Kings scores")),
        Section("house_rules", _("House rules"), _("Playing it your own way")),
        Section("checklist", _("Your first game"), _("A list to tick off")),
        Section("app", _("Using the app"), _("Scoring, correcting and sharing")),
        Section("glossary", _("Glossary"), _("What the words mean")),
    ]


def glossary(melds_in_hand: bool) -> list[tuple[str, str]]:
    """Return each term with its meaning, in the alphabetical order of the reader's language."""
    terms = {
        pgettext("glossary", "Deck"): _(
            "A pack of cards. During a hand, it is the face-down pile that you draw from."
        ),
        _("Discard pile"): _(
            "The face-up cards that players have thrown away. Only the top one can be taken."
        ),
        _("Going out"): _("Getting rid of your last card."),
        pgettext("glossary", "Hand"): _(
            "One deal, played until it ends. It also means the cards that you are holding."
        ),
        _("Meld"): _("A set or a run."),
        pgettext("glossary", "Rank"): _("A card’s number or letter, whatever its suit."),
        _("Real card"): _("Any card that is not wild in this hand."),
        _("Ruling"): _("How this app settles a point that the usual rules leave open."),
        _("Run"): _("Three or more cards of one suit, in order."),
        _("Set"): _("Three or more cards of one rank."),
        _("Stuck hand"): _("A hand that no player can finish."),
        pgettext("glossary", "Wild"): _("A card that can stand in for any other."),
    }
    if not melds_in_hand:
        terms[_("Opening")] = _("Laying down your first meld of the hand.")
    return sorted(terms.items())
