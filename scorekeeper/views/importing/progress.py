"""The steps of a long import."""

import logging
from collections.abc import Callable
from contextlib import closing

from django.db import DatabaseError
from django.http import HttpRequest, StreamingHttpResponse

from scorekeeper.access import Access
from scorekeeper.importing import wording
from scorekeeper.importing.plan import ImportPlan
from scorekeeper.jobs import Job, job_of
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.progress import Steps, progress_page

_FAILED = "The database could not take the games, so none was imported. Go back and try again."
_NOT_READY = "Some of the games still have problems. Import the file again, and look through its preview."

logger = logging.getLogger(__name__)


def import_with_progress(
    request: HttpRequest, access: Access, make_plan: Callable[[], ImportPlan], file_name: str
) -> StreamingHttpResponse:
    """Return a page that follows an import as it runs. `make_plan` is called when its turn comes."""
    steps = _steps(job_of(request), access, make_plan, file_name)
    return progress_page(request, "importing/progress.html", "importing/_step.html", steps)


def _steps(job: Job, access: Access, make_plan: Callable[[], ImportPlan], file_name: str) -> Steps:
    """Wait for a turn and run the import, yielding the context of each step to show."""
    for ahead in job.waiting():
        yield {"ahead": ahead}
    yield {}
    try:
        plan = make_plan()
        if not plan.reading.ready:
            raise Refused(_NOT_READY)
        with closing(plan.carry_out(file_name)) as counts:
            for added in counts:
                yield {"added": added, "total": len(plan.new)}
    except Refused as refusal:
        yield {"failure": str(refusal)}
    except DatabaseError:
        logger.exception("An import failed")
        yield {"failure": _FAILED}
    else:
        outcome = {"outcome": wording.outcome(plan), "left_out": wording.left_out(plan)}
        yield {"key": access.key, "stored": plan.stored(), **outcome}
