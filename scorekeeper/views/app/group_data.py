"""A group as data for the phone: enough to run an evening with the server away."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.db.models import Count, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext

from scorekeeper import queries
from scorekeeper.access import Access
from scorekeeper.models import Game, Group, Player, Role
from scorekeeper.nights import Night, busy_player_names, running_games, tonight
from scorekeeper.rules.house_rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import MAX_NAME
from scorekeeper.rules.sheet import Sheet, SheetSeat
from scorekeeper.rules.tables import MAX_PEOPLE
from scorekeeper.stats.history import GameSummary, summarise_games
from scorekeeper.views.game.board import LABEL_WIDTH

from .game_data import DATA_VERSION, games_data
from .schedule import offered_rules

MAX_RUNNING_GAMES = MAX_PEOPLE // MIN_PLAYERS
RECENT_GAMES = 3


def group_data(request: HttpRequest, access: Access) -> dict[str, Any]:
    """Return the roster, the rule sets, the latest games and the night. See static/js/core/types.ts."""
    group, night = access.group, tonight(access.group)
    running, recent = running_and_recent_games(group, night)
    games = [game for game in (*running, *recent) if not game.totals_only]
    data = {
        "version": DATA_VERSION,
        "uid": group.uid,
        "key": access.key,
        "role": access.link.role,
        "name": group.display_name,
        "unnamed": group.unnamed,
        "limits": {"people": MAX_PEOPLE, "players": MAX_PLAYERS, "name": MAX_NAME},
        "roster": list(map(_player, group.players.order_by("pk"))),
        "busy": busy_player_names(group),
        "rules": list(map(offered_rules, queries.rule_choices(group).values())),
        "adjustments": list(map(vars, queries.recent_adjustments(group))),
        "usual": group.rules_name,
        "running": [str(game.uid) for game in running],
        "recent": list(map(_result, summarise_games(recent))),
        "night": _night(group, night),
        "proposed": queries.waiting_proposals(group).count() if access.is_owner else 0,
    }
    return data | {
        "pages": _pages_to_keep(access, data, running),
        "games": games_data(request, access, games),
    }


def running_and_recent_games(group: Group, night: Night) -> tuple[list[Game], list[Game]]:
    """Return the running games, tonight's tables first, and the latest few of the others."""
    tables = night.running_table_ids
    running = list(running_games(group).order_by("-changed_at")[:MAX_RUNNING_GAMES])
    # Tables keep their places, so that no card moves under a finger.
    running.sort(key=lambda game: tables.index(game.pk) if game.pk in tables else len(tables))
    others = queries.undeleted_games(group).exclude(pk__in=[game.pk for game in running])
    return running, list(others[:RECENT_GAMES])


def _player(player: Player) -> dict[str, Any]:
    """Return a player's id, name and chip, and their label as it would be with nobody else at the table."""
    alone = Sheet(STANDARD, (SheetSeat(1, player.name, short_name=player.short_name),), {})
    chip = {"colour": player.colour, "mark": player.mark, "hidden": player.hidden}
    return {"player": player.pk, "name": player.name, "label": labels(alone, LABEL_WIDTH)[1], **chip}


def _result(row: GameSummary) -> dict[str, Any]:
    """Return a game's line under Recent games."""
    game = row.game
    return {
        "id": game.pk,
        "uid": str(game.uid),
        "date": format_date(game.played_on, gettext("D j M Y")),
        "title": game.display_title,
        "rules": row.rules_title,
        "totals_only": game.totals_only,
        "winners": row.winners,
        "results": [
            {name: getattr(result, name) for name in ("name", "colour", "mark", "total", "won")}
            for result in row.results
        ],
    }


def _night(group: Group, night: Night) -> dict[str, Any] | None:
    """Return the round and the standings of a night at several tables, or None for one table."""
    watch_key = queries.group_key(group, Role.WATCHER)
    if not night.has_several_tables:
        return None
    return {
        "round": night.round_number,
        "over": night.round_is_over,
        "tables": [str(night.games_by_id[table].uid) for table in night.running_table_ids],
        "display": reverse("group_display", args=[watch_key]),
        "standings": [
            {"name": row.seat.name, "colour": row.seat.colour, "mark": row.seat.mark}
            | {"place": row.place, "wins": row.wins, "per_hand": row.per_hand}
            for row in night.standings
        ],
    }


def _pages_to_keep(access: Access, data: dict[str, Any], running: list[Game]) -> dict[str, str]:
    """Return the pages that an installed phone can read offline, each with a stamp that changes with it."""
    group, guide = access.group, access.url("group_guide")
    setup = (group.name, data["usual"], [(each["name"], each["stored"]) for each in data["rules"]])
    seasons = list(group.seasons.values_list())
    # An old game can be corrected, deleted or left out too.
    past = group.games.exclude(pk__in=[game.pk for game in running]).aggregate(Count("pk"), Sum("revision"))
    results = (setup, data["roster"], data["running"], past, seasons)
    listed = [each["name"] for each in data["rules"] if not each["unnamed"] or each["name"] == data["usual"]]
    guides = [guide, *(f"{guide}?{urlencode({'rules': name})}" for name in listed)]
    return (
        _stamped([*guides, access.url("group_more")], setup)
        | _stamped([reverse("home"), *map(access.url, ("history", "leaderboard", "records"))], results)
        | _stamped([access.url("seasons")] if seasons else [], results, group.today())
    )


def _stamped(addresses: Iterable[str], *sources: object) -> dict[str, str]:
    return dict.fromkeys(addresses, sha256(ascii(sources).encode()).hexdigest()[:12])
