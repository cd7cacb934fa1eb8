"""The reads that several features share. Each takes a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, Q, QuerySet

from scorekeeper import models
from scorekeeper.log.entries import LogEntry, entry_or_text
from scorekeeper.log.wording import describe_entry
from scorekeeper.models import Change, Game, Group, Link, Proposal, Role
from scorekeeper.rules.adjustments import Adjustment, adjustments_from_json
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.patches import Patch
from scorekeeper.rules.sheet import Break, Sheet, SheetScore, SheetSeat

# In the order of `SheetSeat`'s fields.
_SEAT_COLUMNS = (
    "number",
    "player__name",
    "player",
    "first_hand",
    "last_hand",
    "starting_points",
    "player__short_name",
    "player__colour",
    "player__mark",
)
_SCORE_COLUMNS = ("scores__seat", "scores__points", "scores__cards", "scores__adjustments")
_GAMES_SEARCHED, _RECENT_ADJUSTMENTS = 50, 6


def sheets_of(games: Sequence[Game]) -> list[Sheet]:
    """Return each game's sheet, in two queries. Pass at most a few hundred games at a time."""
    ids = [game.pk for game in games]
    seats: dict[int, list[SheetSeat]] = defaultdict(list)
    numbers: dict[int, int] = {}
    seat_rows = models.Seat.objects.filter(game__in=ids).order_by("game", "position")
    for game_id, seat_id, breaks, *fields in seat_rows.values_list("game", "pk", "breaks", *_SEAT_COLUMNS):
        seat = SheetSeat(*fields, breaks=tuple(Break(**away) for away in breaks or ()))
        seats[game_id].append(seat)
        numbers[seat_id] = seat.number

    dealers: dict[int, dict[int, int]] = defaultdict(dict)
    scores: dict[int, dict[tuple[int, int], SheetScore]] = defaultdict(dict)
    rows = models.Hand.objects.filter(game__in=ids).values_list("game", "number", "dealer", *_SCORE_COLUMNS)
    for game_id, hand, dealer_id, seat_id, points, cards, extra in rows:
        # A seat may be added between the two queries; the poll that follows brings the reader up to date.
        if dealer_id in numbers:
            dealers[game_id][hand] = numbers[dealer_id]
        if seat_id in numbers:
            scores[game_id][hand, numbers[seat_id]] = SheetScore(points, cards, adjustments_from_json(extra))
    for game_id in ids:
        dealers[game_id].setdefault(1, seats[game_id][0].number)
    return [
        Sheet(
            game.house_rules,
            tuple(seats[game.pk]),
            dealers[game.pk],
            scores[game.pk],
            game.totals_only,
            game.finished_early,
            game.tie_break,
        )
        for game in games
    ]


def sheet_of(game: Game) -> Sheet:
    return sheets_of([game])[0]


@dataclass(frozen=True)
class UndoStep:
    """A change that Undo or Redo would act on."""

    id: int
    entry: LogEntry
    patch: Patch  # what taking the step does

    @property
    def description(self) -> str:
        return describe_entry(self.entry)


def undo_stacks(games: Sequence[Game]) -> dict[int, tuple[list[UndoStep], list[UndoStep]]]:
    """Return, by game id, the changes that can be undone and redone. The last of each list is next."""
    log = Change.objects.filter(game__in=games, status__in=(Change.Status.DONE, Change.Status.UNDONE))
    stacks: dict[int, tuple[list[UndoStep], list[UndoStep]]] = {game.pk: ([], []) for game in games}
    rows = log.order_by("pk").values_list("game", "status", "pk", "entry", "text", "before", "after")
    for game_id, status, pk, entry, text, before, after in rows:
        done, undone = stacks[game_id]
        if status == Change.Status.DONE:
            done.append(UndoStep(pk, entry_or_text(entry, text), before))
        else:
            undone.insert(0, UndoStep(pk, entry_or_text(entry, text), after))
    return stacks


def undo_and_redo(game: Game) -> tuple[UndoStep | None, UndoStep | None]:
    """Return the next change to undo and the next to redo. Either may be None."""
    done, undone = undo_stacks([game])[game.pk]
    return (done[-1] if done else None, undone[-1] if undone else None)


def revision_for(key: str, game_id: int | UUID) -> int | None:
    """Return the game's revision, if this key may see it, in one query."""
    links = Link.objects.filter(key=key, revoked_at=None)
    named = Q(group__games__uid=game_id) if isinstance(game_id, UUID) else Q(group__games=game_id)
    reached = links.filter(named, Q(game=None) | Q(game=F("group__games")))
    return reached.values_list("group__games__revision", flat=True).first()


def waiting_proposals(group: Group) -> QuerySet[Proposal]:
    """Return the corrections to the group's closed games that wait for its owner, oldest first."""
    return Proposal.objects.filter(waiting=True, game__group=group, game__deleted_at=None).order_by("pk")


def current_player_id(group: Group, player_id: int) -> int:
    """Return the id of whoever that player was merged into, or else the same id."""
    merges = group.former_players.filter(number=player_id).exclude(number__in=group.players.values("pk"))
    return merges.values_list("merged_into", flat=True).last() or player_id


def group_key(group: Group, role: Role) -> str:
    """Return the key of the group's live link for that role."""
    return Link.objects.get(group=group, game=None, role=role, revoked_at=None).key


def owner_key(group: Group) -> str:
    """Return the key of the group's live owner's link."""
    return group_key(group, Role.OWNER)


def replacement_link(old: Link, browser: str) -> Link | None:
    """Return the live owner's link, if `old` was an owner's and only that browser has replaced it since."""
    if not browser or old.role != Role.OWNER:
        return None
    since = Link.objects.filter(group=old.group_id, game=None, role=Role.OWNER, pk__gte=old.pk)
    links = list(since.select_related("group").order_by("pk"))
    return links[-1] if len(links) > 1 and all(link.revoked_by == browser for link in links[:-1]) else None


def watch_key(game: Game) -> str:
    """Return the key of the game's own live watch link."""
    return Link.objects.get(game=game, revoked_at=None).key


def rule_choices(group: Group) -> dict[str, HouseRules]:
    """Return the presets and then the group's saved sets, by name."""
    return PRESETS | {saved.name: saved.house_rules for saved in group.saved_rules.order_by("pk")}


def undeleted_games(group: Group) -> QuerySet[Game]:
    """Return the group's games that are not deleted, newest first."""
    return group.games.filter(deleted_at=None).order_by("-played_on", "-id")


def recent_adjustments(group: Group) -> list[Adjustment]:
    """Return the different bonuses and penalties of the group's latest games, newest first."""
    games = undeleted_games(group).values("pk")[:_GAMES_SEARCHED]
    scores = models.Score.objects.filter(hand__game__in=games, adjustments__isnull=False)
    lists = scores.order_by("-hand").values_list("adjustments", flat=True)
    found = dict.fromkeys(each for stored in lists for each in adjustments_from_json(stored))
    return list(found)[:_RECENT_ADJUSTMENTS]
