"""Which rules and which hand a page is about: a game's, a group's, or a preset named in the address."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, View, player_required, public, watcher_required
from scorekeeper.forms.guide import Picked, picked_cards
from scorekeeper.models import Game
from scorekeeper.queries import rule_choices, sheet_of
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True)
class GuideContext:
    rules: HouseRules
    hand: int = 1
    picked: Picked = field(default_factory=Picked)
    key: str = ""  # in a group or a game
    game: Game | None = None
    sheet: Sheet | None = None
    choices: Mapping[str, HouseRules] = field(default_factory=dict)  # by name; a game offers none
    choice: Mapping[str, str] = field(default_factory=dict)  # the query that picked these rules
    notices: tuple[str, ...] = ()

    @property
    def wild(self) -> str:
        return self.rules.wild(self.hand)

    @property
    def opening_hand(self) -> int:
        """Return the hand that is shown when the address names none."""
        return self.sheet.current_hand if self.sheet else 1

    @property
    def hand_in_play(self) -> int | None:
        return self.sheet.current_hand if self.sheet and not self.sheet.finished else None

    def players(self, hand: int) -> int:
        """Return how many play that hand. Outside a game it is the most that the rules allow."""
        return len(self.sheet.playing(hand)) if self.sheet else self.rules.most_players

    def address(self, page: str, hand: int | None = None, choice: Mapping[str, str] | None = None) -> str:
        """Return a page's address, keeping the cards, and the hand and rules unless others are given.

        The opening hand is left out, so that a game's page follows the game when it is reloaded.
        """
        if self.game:
            path = reverse(f"game_{page}", args=[self.key, self.game.pk])
        else:
            path = reverse(f"group_{page}", args=[self.key]) if self.key else reverse(page)
        query = dict(self.choice if choice is None else choice)
        if (hand or self.hand) != self.opening_hand:
            query["hand"] = str(hand or self.hand)
        if self.picked.cards:
            query["cards"] = self.picked.text
        return f"{path}?{urlencode(query)}" if query else path

    def context(self, page: str) -> dict[str, object]:
        shown = {"rules": self.rules, "hand": self.hand, "wild": self.wild, "picked": self.picked}
        return shown | {"game": self.game, "guide": self, "page": page, "tab": "rules"}


Page = Callable[[HttpRequest, GuideContext], HttpResponse]


def for_anyone(page: Page) -> View:
    @public
    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        guide = _with_asked_rules(request, GuideContext(STANDARD, choices=PRESETS))
        if request.GET.get("decks") == "2":
            guide = replace(guide, rules=replace(guide.rules, decks=2), choice={**guide.choice, "decks": "2"})
        return page(request, _with_asked_hand_and_cards(request, guide))

    return view


def in_group(page: Page) -> View:
    @player_required
    @require_safe
    def view(request: HttpRequest, access: Access) -> HttpResponse:
        guide = GuideContext(access.group.house_rules, key=access.key, choices=rule_choices(access.group))
        return page(request, _with_asked_hand_and_cards(request, _with_asked_rules(request, guide)))

    return view


def in_game(page: Page) -> View:
    @watcher_required
    @require_safe
    def view(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
        sheet = sheet_of(game)
        guide = GuideContext(sheet.rules, sheet.current_hand, key=access.key, game=game, sheet=sheet)
        return page(request, _with_asked_hand_and_cards(request, guide))

    return view


def _with_asked_rules(request: HttpRequest, guide: GuideContext) -> GuideContext:
    name = request.GET.get("rules")
    if not name:
        return guide
    if name not in guide.choices:
        return replace(guide, notices=(f"No rules are called “{name[:20]}”, so these are the usual ones.",))
    return replace(guide, rules=guide.choices[name], choice={"rules": name})


def _with_asked_hand_and_cards(request: HttpRequest, guide: GuideContext) -> GuideContext:
    guide = replace(guide, picked=picked_cards(request.GET))
    asked = request.GET.get("hand") or str(guide.hand)
    if asked in map(str, range(1, guide.rules.hands + 1)):
        return replace(guide, hand=int(asked))
    notice = f"These rules have no hand “{asked[:20]}”, so this is hand {guide.hand}."
    return replace(guide, notices=(*guide.notices, notice))
