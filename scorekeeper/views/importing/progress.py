"""The steps of a long import."""

import logging
from contextlib import closing

from django.db import DatabaseError
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext

from scorekeeper.access import Access
from scorekeeper.importing import wording
from scorekeeper.importing.plan import ImportPlan
from scorekeeper.rules.refusals import Refused
from scorekeeper.views.progress import Steps, progress_page

logger = logging.getLogger(__name__)


def import_with_progress(
    request: HttpRequest, access: Access, plan: ImportPlan, file_name: str
) -> StreamingHttpResponse:
    """Return a page that follows an import as it runs."""
    return progress_page(
        request, "importing/progress.html", "importing/_step.html", _steps(access, plan, file_name)
    )


def _steps(access: Access, plan: ImportPlan, file_name: str) -> Steps:
    """Run the import, yielding the context of each step to show."""
    yield {"added": 0, "total": len(plan.new)}
    try:
        with closing(plan.carry_out(file_name)) as counts:
            for added in counts:
                yield {"added": added, "total": len(plan.new)}
    except Refused as refusal:
        yield {"failure": str(refusal)}
    except DatabaseError:
        logger.exception("An import failed")
        yield {
            "failure": gettext(
                "The database could not take the games, so none was imported. Go back and try again."
            )
        }
    else:
        outcome = {"outcome": wording.outcome(plan), "left_out": wording.left_out(plan)}
        yield {"key": access.key, "stored": plan.stored(), **outcome}
