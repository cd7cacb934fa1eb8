"""Adding, changing and deleting a group's seasons, and undoing that. No game is touched.

A `GroupChange` keeps {"name", "first_day", "last_day"} from before and, unless it was a deletion, from after.
A deletion's `before` also has the season's "id".
"""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from scorekeeper import permissions
from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Group, GroupChange, Season
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group, log_change
from .old_ids import give_old_id


@transaction.atomic
def save_season(group: Group, span: SeasonSpan, season_id: int | None = None) -> Season:
    """Add a season, or rewrite one. One that another phone has deleted is added again."""
    group = lock_group(group)
    season = group.seasons.filter(pk=season_id or 0).first() or Season(group=group)
    twin = group.seasons.filter(name_key=name_key(span.name)).first()
    if twin and twin != season:
        if season.pk is None and twin.span == span:
            return twin  # the same form, sent twice
        raise Refused(_("This group already has a season called %(name)s.") % {"name": twin.name})
    if season.pk and season.span != span:
        old, new = _as_json(season.span), _as_json(span)
        log_change(group, GroupChange.Kind.SEASON, log_entry(Kind.SEASON_EDITED, old=old, new=new), old, new)
    season.name, season.first_day, season.last_day = span
    season.name_key = name_key(span.name)
    season.save()
    return season


@transaction.atomic
def delete_season(season: Season) -> None:
    """Delete a season, and log it. It is safe to repeat."""
    group = lock_group(season.group)
    if stored := group.seasons.filter(pk=season.pk).first():
        entry = log_entry(Kind.SEASON_DELETED, name=stored.name)
        log_change(group, GroupChange.Kind.SEASON, entry, {**_as_json(stored.span), "id": stored.pk}, {})
        stored.delete()


def undo_season_change(change: GroupChange) -> None:
    """Put a season back as it was before a change, or raise Refused. The caller holds the group's lock."""
    permissions.require_owner()
    seasons, after = change.group.seasons, change.after
    before = {field: change.before[field] for field in SeasonSpan._fields}
    edited = seasons.filter(**after) if after else seasons.none()
    if after and not edited:
        raise Refused(_("There is a newer change to %(name)s. Undo that first.") % {"name": after["name"]})
    columns = before | {"name_key": name_key(before["name"])}
    twin = seasons.filter(name_key=columns["name_key"]).exclude(pk__in=edited).first()
    if twin and (after or _as_json(twin.span) != before):
        raise Refused(_("Another season is now called %(name)s. Rename it first.") % {"name": twin.name})
    if after:
        edited.update(**columns)
    elif not twin:
        give_old_id(seasons.create(**columns), change.before.get("id"))


def _as_json(span: SeasonSpan) -> dict[str, str]:
    return {field: str(value) for field, value in span._asdict().items()}


def missing_seasons(group: Group, spans: Iterable[SeasonSpan]) -> list[SeasonSpan]:
    """Return those whose names the group has no season under, each name once."""
    by_name = {name_key(span.name): span for span in spans}
    taken = set(group.seasons.values_list("name_key", flat=True)) if by_name else set()
    return [span for key, span in by_name.items() if key not in taken]


def add_seasons(group: Group, spans: Iterable[SeasonSpan]) -> None:
    """Add imported seasons, and overwrite none. The caller holds the group's lock."""
    Season.objects.bulk_create(
        Season(group=group, name_key=name_key(span.name), **span._asdict())
        for span in missing_seasons(group, spans)
    )
