"""Adding, changing and deleting a group's seasons. No game is touched."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from scorekeeper.models import Group, Season
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group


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
    season.name, season.first_day, season.last_day = span
    season.name_key = name_key(span.name)
    season.save()
    return season


@transaction.atomic
def delete_season(season: Season) -> None:
    lock_group(season.group)
    season.delete()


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
