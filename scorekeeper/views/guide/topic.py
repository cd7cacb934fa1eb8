"""Which rules and which hand a page is about: one game's, or a preset named in the address."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, View, public, watchers
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules


@dataclass(frozen=True)
class Topic:
    rules: HouseRules
    hand: int = 1
    game: Game | None = None
    key: str = ""
    hand_in_play: int | None = None
    choice: dict[str, str] = field(default_factory=dict)  # the query that picks these rules, without a game
    notices: tuple[str, ...] = ()

    @property
    def wild(self) -> str:
        return self.rules.wild(self.hand)

    def address(self, page: str, hand: int | None = None) -> str:
        """Another page on the same rules and hand. The hand goes unsaid if the page would open there."""
        path = reverse(f"game_{page}", args=[self.key, self.game.pk]) if self.game else reverse(page)
        if hand is None and self.hand != (self.hand_in_play if self.game else 1):
            hand = self.hand
        query = urlencode(self.choice | ({"hand": str(hand)} if hand else {}))
        return f"{path}?{query}" if query else path

    def context(self) -> dict[str, object]:
        shown = {"rules": self.rules, "hand": self.hand, "wild": self.wild, "game": self.game}
        return shown | {"topic": self, "tab": "rules"}


Page = Callable[[HttpRequest, Topic], HttpResponse]


def without_game(page: Page) -> View:
    @public
    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        return page(request, _at_asked_hand(request, _asked_preset(request)))

    return view


def in_game(page: Page) -> View:
    @watchers
    @require_safe
    def view(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
        sheet = sheet_of(game)
        in_play = None if sheet.finished else sheet.current_hand
        topic = Topic(sheet.rules, sheet.current_hand, game, access.key, in_play)
        return page(request, _at_asked_hand(request, topic))

    return view


def _asked_preset(request: HttpRequest) -> Topic:
    name = request.GET.get("rules", STANDARD.name)
    if name not in PRESETS:
        return Topic(STANDARD, notices=(f"No rules are called “{name[:20]}”, so these are the usual ones.",))
    choice = {} if name == STANDARD.name else {"rules": name}
    if request.GET.get("decks") == "2":
        return Topic(replace(PRESETS[name], decks=2), choice=choice | {"decks": "2"})
    return Topic(PRESETS[name], choice=choice)


def _at_asked_hand(request: HttpRequest, topic: Topic) -> Topic:
    asked = request.GET.get("hand", str(topic.hand))
    if asked in map(str, range(1, topic.rules.hands + 1)):
        return replace(topic, hand=int(asked))
    notice = f"These rules have no hand “{asked[:20]}”, so this is hand {topic.hand}."
    return replace(topic, notices=(*topic.notices, notice))
