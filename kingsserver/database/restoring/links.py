"""Bringing a backup's links up to date, so that a restore does not undo the replacing of a link."""

import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.db import transaction
from django.utils import timezone

from kingsserver.database.failures import saved_backups
from kingsserver.database.sqlite_files import attached, read_only
from scorekeeper.models import Game, Link, Role

# Plain SQL, because the file may be from any release. Few of the games' many links were ever replaced.
_LINKS = """
    SELECT link.*, game.uid FROM scorekeeper_link link
    LEFT JOIN scorekeeper_game game ON game.id = link.game_id
    WHERE link.game_id IS NULL
        OR link.game_id IN (SELECT game_id FROM scorekeeper_link WHERE revoked_at IS NOT NULL)
    ORDER BY link.id
"""
_LINKS_UNREADABLE = (
    "The old database is too damaged to show its links. "
    "If you replaced a link after the newest backup was made, replace it again."
)


@dataclass(frozen=True)
class _StoredLink:
    """A link as one file has it."""

    key: str
    group_id: int
    game_uid: str | None
    role: str
    revoked_at: datetime | None
    revoked_by: str


# By a group's id in the copy, a game's uid and a role: each key that it has had, the latest last.
_Histories = dict[tuple[int, str | None, str], dict[str, _StoredLink]]


def keep_current_links(copy: Path, kept: Path | None) -> None:
    """Revoke each link in the copy that has since been replaced, and add its replacement.

    `kept` is the saved backup of the database that is being replaced, and has the last word. The others are
    read too, because that database may be damaged, or may have lost a group to an earlier restore.
    """
    own = _links_in(copy)
    groups = {link.key: link.group_id for link in own}
    histories: _Histories = defaultdict(dict)
    _add_to_histories(histories, own, groups)
    for path in sorted(saved_backups(), key=lambda path: path == kept):
        try:
            # Opening an empty file would delete the -wal that is kept beside it for recovery.
            _add_to_histories(histories, _links_in(path) if path.stat().st_size else [], groups)
        except (sqlite3.DatabaseError, ValueError):
            if path == kept:
                print(_LINKS_UNREADABLE, file=sys.stderr)
    unchanged = {link.key: link.revoked_at for link in own}
    with attached(copy) as file, transaction.atomic(using=file):
        for (group_id, game_uid, role), history in histories.items():
            if any(
                key not in unchanged or unchanged[key] != link.revoked_at for key, link in history.items()
            ):
                _store(file, group_id, game_uid, role, list(history.values()))


def _links_in(path: Path) -> list[_StoredLink]:
    """Return a file's links to whole groups, and the links of each game that has had one replaced."""
    with closing(read_only(path)) as database:
        database.row_factory = sqlite3.Row
        rows = [dict(row) for row in database.execute(_LINKS)]
    return [
        _StoredLink(
            row["key"],
            row["group_id"],
            row["uid"],
            row.get("role", Role.WATCHER if row["uid"] else Role.OWNER),  # the first release had no roles
            row["revoked_at"] and datetime.fromisoformat(row["revoked_at"]).replace(tzinfo=UTC),
            row.get("revoked_by", ""),
        )
        for row in rows
    ]


def _add_to_histories(histories: _Histories, links: list[_StoredLink], groups: dict[str, int]) -> None:
    """Add a later file's links. Its groups are matched by a shared key, as their ids may differ."""
    group_ids = {link.group_id: groups[link.key] for link in links if link.key in groups}
    for link in links:
        if link.group_id in group_ids:
            history = histories[group_ids[link.group_id], link.game_uid, link.role]
            earlier = history.pop(link.key, link)
            history[link.key] = earlier if earlier.revoked_at else link


def _store(file: str, group_id: int, game_uid: str | None, role: str, history: list[_StoredLink]) -> None:
    """Store the links of one group, game and role. Only the latest that was never replaced is left live."""
    game = Game.objects.using(file).filter(group=group_id, uid=game_uid).first() if game_uid else None
    if game_uid and not game:
        return
    links = Link.objects.using(file)
    place: dict[str, Any] = {"group_id": group_id, "game": game, "role": role}
    links.filter(**place, revoked_at=None).update(revoked_at=timezone.now())
    live = next((link for link in reversed(history) if not link.revoked_at), None)
    for link in history:
        revoked_at = None if link is live else link.revoked_at or timezone.now()
        state = {"revoked_at": revoked_at, "revoked_by": link.revoked_by}
        links.update_or_create(key=link.key, **place, defaults=state)
    if not live:  # each has been replaced in one file or another
        links.create(**place)
