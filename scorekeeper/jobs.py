"""Big jobs: work on a whole group's games, which must not hold up anybody's table."""

from scorekeeper.access import AnyView

ABANDONED = "kings.abandoned"  # in the WSGI environment: a function that says whether the client has left


class Abandoned(Exception):
    """Raised inside a job whose client has left."""


def big_job(view: AnyView) -> AnyView:
    """Mark a view that may run for long. `kings` gives it a thread apart from those that serve tables."""
    view.big_job = True  # type: ignore[attr-defined]
    return view
