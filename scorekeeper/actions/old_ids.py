"""Giving a restored row the id that it had, so that links to it work again."""

from django.db.models import QuerySet

from scorekeeper.models import SavedRules, Season


def give_old_id(row: Season | SavedRules, old_id: int | None) -> None:
    """Give a row that has just been created its old id, unless another row has it or may yet be given it.

    That can be so after a backup is restored, because ids then carry on from the highest one in use.
    """
    rows: QuerySet[Season] | QuerySet[SavedRules] = type(row).objects.all()
    if old_id and old_id < row.pk and not rows.filter(pk=old_id).exists():
        rows.filter(pk=row.pk).update(id=old_id)
