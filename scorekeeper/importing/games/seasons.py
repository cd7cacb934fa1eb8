"""Final totals that are no single game's: a season's running totals, a table of standings, or a summary."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from operator import gt

from django.utils.translation import gettext, gettext_lazy

from scorekeeper.rules.names import name_key

from ..cells import points_in
from ..dates import find_day
from ..reading import Reading, quote
from ..shapes.draft import DraftPlayer, GameDraft
from ..words import Role

_STANDINGS = re.compile(
    r"\b(leaderboard|standings|league|season|average|record|overall|all.time|so far"
    r"|clasificación|temporada|promedio|liga|rangliste|saison|gesamtstand|durchschnitt)s?\b"
)
_ANSWERS = {
    "season": gettext_lazy("They add up, game after game"),
    "totals": gettext_lazy("Each is one game’s total"),
}
_GROWTH = 1.4  # by chance, a whole table seldom scores this much more in its next game


def read_season(drafts: list[GameDraft], reading: Reading) -> None:
    """Ask about final totals that could be a season's. If the user says so, take the steps between them."""
    worksheets = defaultdict(list)
    for draft in drafts:
        if not (draft.hands or draft.is_export or Role.LENGTH in draft.facts):
            worksheets[draft.grid].append(draft)
    for games in worksheets.values():
        cell, growing = games[0].players[0].totals[-1][1], _growing_totals(games)
        if reading.choices.scores == "season":
            if not growing:
                text = gettext("These totals do not keep growing, so each was read as one game’s.")
                reading.ask(text, cell, "rows")
            for players in growing:
                _take_steps(players)
        elif reading.choices.scores:
            continue
        elif _grows_like_a_season(growing):
            text = gettext(
                "Everybody’s total keeps growing, as in a season’s table. Each was read as one game’s."
            )
            reading.ask(text, cell, "scores", answers=_ANSWERS)
        elif len(games) == 1 and _STANDINGS.search(games[0].heading.lower()):
            text = gettext("%(text)s may cover several games. Its totals were read as one game’s.")
            reading.ask(text % {"text": quote(games[0].heading)}, cell, "scores")


def _total(player: DraftPlayer) -> int:
    return points_in(player.totals[-1][1].text) or 0


def _growing_totals(games: list[GameDraft]) -> list[list[DraftPlayer]]:
    """Return each player's entries, lowest first, if all totals grow from game to game. Else []."""
    entries = defaultdict(list)
    for player in (player for game in games for player in game.players if _total(player)):
        entries[name_key(player.name)].append(player)
    first, last = (game.dates and find_day(game.dates[0].text) for game in (games[0], games[-1]))
    may_be_newest_first = first and last and any(map(gt, first.days, last.days))
    for way in (1, -1) if may_be_newest_first else (1,):
        ordered = [players[::way] for players in entries.values()]
        if all(_total(was) <= _total(now) for players in ordered for was, now in pairwise(players)):
            return ordered
    return []


def _grows_like_a_season(growing: list[list[DraftPlayer]]) -> bool:
    """Return whether the totals grow too much, or too often, for chance."""
    regulars = [players for players in growing if players[1:]]
    first, last = (sum(_total(players[end]) for players in regulars) for end in (0, -1))
    steps = sum(_total(was) < _total(now) for players in regulars for was, now in pairwise(players))
    return len(regulars) > 1 and (last > _GROWTH * first or steps > 5)


def _take_steps(players: list[DraftPlayer]) -> None:
    """Replace each of a player's totals with what it adds to the one before."""
    for player, (was, now) in zip(players, pairwise([0, *map(_total, players)]), strict=True):
        player.totals = [(0, player.totals[-1][1]._replace(text=str(now - was)))]


def leave_out_summaries(reading: Reading) -> None:
    """Leave out, with a question, final totals that only repeat or add up the file's score sheets."""
    if len({game.sheet.totals_only for game in reading.games if game.from_paper}) < 2:
        return
    totals = [
        Counter({seat.name: game.sheet.total(seat) for seat in game.sheet.seats}) for game in reading.games
    ]
    played = [each for each, game in zip(totals, reading.games, strict=True) if not game.sheet.totals_only]
    known = {frozenset(each.items()) for each in (*played, sum(played, Counter[str]()))}
    for each, game in zip(totals, list(reading.games), strict=True):
        if game.sheet.totals_only and frozenset(each.items()) in known:
            reading.games.remove(game)
            listed = ", ".join(f"{name} {total}" for name, total in each.items())
            text = gettext("These totals sum up hands in this file, so they were left out: %(totals)s.")
            reading.ask(text % {"totals": listed}, None, "left out")
