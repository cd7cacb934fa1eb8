"""What a phone keeps of a group, so that it can run an evening with the server away."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import Count, Sum
from django.http import HttpRequest
from django.urls import reverse

from scorekeeper import queries
from scorekeeper.access import Access
from scorekeeper.models import Game, Player, Role
from scorekeeper.rules.house_rules import STANDARD, HouseRules
from scorekeeper.rules.labels import labels
from scorekeeper.rules.sheet import Sheet, SheetSeat
from scorekeeper.views.game.board import LABEL_WIDTH
from scorekeeper.views.game.scoreboard import state_for_phone
from scorekeeper.views.game.state import STATE_VERSION

from .installing import release_hash
from .schedule import schedule, table_problems

# The scoreboard and the menu of this game, which no server has, serve on the phone for any game.
ANY_GAME = UUID(int=0)


def group_copy(
    request: HttpRequest, access: Access, running: list[Game], recent: list[Game]
) -> dict[str, Any]:
    """Return the roster, the rule sets, the latest games, and the pages to keep."""
    group, games = access.group, [game for game in (*running, *recent) if not game.totals_only]
    choices, roster = queries.rule_choices(group), _roster(access)
    states = [
        state_for_phone(request, access, game, sheet)
        for game, sheet in zip(games, queries.sheets_of(games), strict=True)
    ]
    rules = [schedule(each) | {"table_problems": table_problems(each)} for each in choices.values()]
    setup = (group.name, group.rules_name, [(each["name"], each["key"]) for each in rules])
    results = [(game.uid, game.revision) for game in recent]
    listed = [game.uid for game in running]
    seasons = list(group.seasons.values_list())
    # An old game can be corrected, deleted or left out too.
    past = group.games.exclude(pk__in=[game.pk for game in running]).aggregate(Count("pk"), Sum("revision"))
    counted = (setup, roster, results, listed, past, seasons)
    own_rules = [game for game in running if game.house_rules not in choices.values()]
    pages = (
        _stamp_pages([reverse("offline"), access.url("game", ANY_GAME)])
        | _stamp_pages([access.url("game_more", ANY_GAME)], queries.group_key(group, Role.WATCHER))
        | _stamp_pages([access.url("group")], setup, results, listed)
        | _stamp_pages([access.url("new_game"), access.url("group_more"), reverse("home")], setup, roster)
        | _stamp_pages(map(access.url, ("history", "leaderboard", "records")), counted)
        | _stamp_pages([access.url("seasons")] if seasons else [], counted, group.today())
        | _stamp_pages(_guide_addresses(access, choices), setup)
    )
    for game in own_rules:
        pages |= _stamp_pages(
            [access.url(page, game.pk) for page in ("game_counter", "game_guide")], game.rules_key
        )
    return {
        "version": STATE_VERSION,
        "release": release_hash(),
        "uid": group.uid,
        "key": access.key,
        "role": access.link.role,
        "roster": roster,
        "rules": rules,
        "running": [str(game.uid) for game in running],
        "games": states,
        "pages": pages,
    }


def _roster(access: Access) -> list[dict[str, Any]]:
    """Return each player's name, label and chip."""
    return [
        {"name": player.name, "label": _label(player), "colour": player.colour, "mark": player.mark}
        for player in access.group.players.order_by("pk")
    ]


def _label(player: Player) -> str:
    """Return the player's label as it would be with nobody else at the table."""
    seat = SheetSeat(1, player.name, short_name=player.short_name)
    return labels(Sheet(STANDARD, (seat,), {}), LABEL_WIDTH)[1]


def _guide_addresses(access: Access, choices: dict[str, HouseRules]) -> list[str]:
    """Return the addresses of the counter and of How to play, for the usual rules and for each choice."""
    paths = [access.url("group_counter"), access.url("group_guide")]
    return paths + [f"{path}?{urlencode({'rules': name})}" for name in choices for path in paths]


def _stamp_pages(addresses: Iterable[str], *sources: object) -> dict[str, str]:
    """Give each address a stamp that changes with its sources, which tells the phone to fetch it again."""
    return dict.fromkeys(addresses, sha256(repr((release_hash(), sources)).encode()).hexdigest()[:12])
