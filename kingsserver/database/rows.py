"""Copying rows between two databases of either kind."""

from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from itertools import islice
from typing import Any

from django.db.models import Model

Table = type[Model]
_BATCH = 2000


def parents_first(tables: Iterable[Table]) -> list[Table]:
    """Sort models so that each comes after those that it refers to."""
    parents = {table: {other for other in references(table).values() if other != table} for table in tables}
    return list(TopologicalSorter(parents).static_order())


def references(table: Table) -> dict[str, Any]:
    """Return the model that each foreign key refers to, by column."""
    return {field.attname: field.related_model for field in table._meta.fields if field.is_relation}


def batches(table: Table, source: str) -> Iterator[list[Any]]:
    """Yield all of a model's rows in the database `source`, a list at a time."""
    rows = table._base_manager.using(source).order_by("pk").iterator(_BATCH)
    while batch := list(islice(rows, _BATCH)):
        yield batch


def copy_rows(tables: Iterable[Table], source: str, target: str) -> None:
    """Copy every row, with its id, into empty tables. The caller holds a transaction on `target`."""
    for table in tables:
        for batch in batches(table, source):
            table._base_manager.using(target).bulk_create(batch)
