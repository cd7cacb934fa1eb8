"""The parts of How to play, in order: five steps, then the full rules."""

from dataclasses import dataclass

from django.utils.translation import gettext as _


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
