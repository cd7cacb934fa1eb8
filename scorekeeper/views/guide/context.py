"""Which rules and which hand a page is about: a game's, a group's, or a preset named in the address."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, View, allow_unsent_game, player_required, public, watcher_required
from scorekeeper.forms.guide import CardPickerForm, GuideForm, PickedCards, PublicGuideForm
from scorekeeper.models import Game
from scorekeeper.queries import rule_choices, sheet_of
from scorekeeper.rules.descriptions import rule_labels, rules_title
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.sheet import Sheet
from scorekeeper.views.app.screens import render_shell


@dataclass(frozen=True)
class GuideContext:
    """The rules, hand and cards that a guide page shows, and the group or game that it belongs to."""

    rules: HouseRules
    hand: int
    picked: PickedCards
    choices: Mapping[str, HouseRules]  # by name; a game offers none
    rules_query: Mapping[str, str]  # the part of the address that chose these rules
    notices: tuple[str, ...]
    key: str = ""  # in a group or a game
    game: Game | None = None
    sheet: Sheet | None = None

    @property
    def wild(self) -> str:
        return self.rules.wild(self.hand)

    @property
    def opening_hand(self) -> int:
        """The hand that is shown when the address names none."""
        return self.sheet.current_hand if self.sheet else 1

    @property
    def hand_in_play(self) -> int | None:
        """The game's current hand, or None outside a game and once it is over."""
        return self.sheet.current_hand if self.sheet and not self.sheet.finished else None

    @property
    def labelled_choices(self) -> list[tuple[str, str, HouseRules]]:
        """Each choice's stored name, its label in the reader's language, and its rules."""
        return [(name, label, self.choices[name]) for name, label in rule_labels(self.choices).items()]

    @property
    def preset_title(self) -> str:
        """The title of the preset that a public page's rules were made from."""
        return rules_title(PRESETS[self.rules.preset])

    def players(self, hand: int) -> int:
        """Return how many play that hand. Outside a game it is the most that the rules allow."""
        return len(self.sheet.playing(hand)) if self.sheet else self.rules.most_players

    def address(
        self, page: str, hand: int | None = None, rules_query: Mapping[str, str] | None = None
    ) -> str:
        """Return a page's address, keeping the cards, and the hand and rules unless others are given.

        The opening hand is left out, so that a game's page follows the game when it is reloaded.
        """
        if self.game:
            path = reverse(f"game_{page}", args=[self.key, self.game.pk])
        else:
            path = reverse(f"group_{page}", args=[self.key]) if self.key else reverse(page)
        query = dict(self.rules_query if rules_query is None else rules_query)
        if (hand or self.hand) != self.opening_hand:
            query["hand"] = str(hand or self.hand)
        if self.picked.cards:
            query["cards"] = self.picked.text
        return f"{path}?{urlencode(query)}" if query else path

    def template_context(self, page: str) -> dict[str, object]:
        """Return the variables that every guide template uses. `page` is the page's route name."""
        shown = {"rules": self.rules, "hand": self.hand, "wild": self.wild, "picked": self.picked}
        return shown | {"game": self.game, "guide": self, "page": page, "tab": "rules"}


GuidePage = Callable[[HttpRequest, GuideContext], HttpResponse]


def for_anyone(page: GuidePage) -> View:
    """Return a public view that shows the page for one of the presets."""

    @public
    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        return page(request, _guide_context(request, PublicGuideForm(request.GET, STANDARD, PRESETS)))

    return view


def in_group(page: GuidePage) -> View:
    """Return a view that shows the page for a group's usual rules, a preset or one of its saved sets."""

    @player_required
    @require_safe
    def view(request: HttpRequest, access: Access) -> HttpResponse:
        form = GuideForm(request.GET, access.group.house_rules, rule_choices(access.group))
        return page(request, replace(_guide_context(request, form), key=access.key))

    return view


def in_game(page: GuidePage, *, in_app: bool = False) -> View:
    """Return a view that shows the page for a game's rules, opening on its current hand.

    A page that is `in_app` also opens for a game that only the phone has.
    """

    @require_safe
    def view(request: HttpRequest, access: Access, game: Game | None) -> HttpResponse:
        if game is None:
            return render_shell(request, {})
        sheet = sheet_of(game)
        form = GuideForm(request.GET, sheet.rules, {}, sheet.current_hand)
        return page(request, replace(_guide_context(request, form), key=access.key, game=game, sheet=sheet))

    return watcher_required(allow_unsent_game(view) if in_app else view)


def _guide_context(request: HttpRequest, form: GuideForm) -> GuideContext:
    """Return the rules, hand and cards that the address asks for, with the form's errors as notices."""
    form.full_clean()
    return GuideContext(
        rules=form.house_rules,
        hand=form.cleaned_data.get("hand", form.opening_hand),
        picked=CardPickerForm(request.GET).picked_cards(),
        choices=form.choices,
        rules_query=form.rules_query,
        notices=tuple(str(errors[0]) for errors in form.errors.values()),
    )
