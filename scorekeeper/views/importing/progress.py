"""A long import's page, sent a piece at a time as the games are stored. It needs no script."""

import logging
from collections.abc import Iterator
from contextlib import closing

from django.db import DatabaseError
from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string

from scorekeeper.access import Access
from scorekeeper.files import wording
from scorekeeper.files.plan import Plan
from scorekeeper.rules.refusals import Refused

_STEPS_GO_HERE = "<!-- steps -->"
_FAILED = "The database could not take the games, so none was imported. Go back and try again."

logger = logging.getLogger(__name__)


def progress_page(request: HttpRequest, access: Access, plan: Plan) -> StreamingHttpResponse:
    opening, ending = render_to_string("files/progress.html", {"tab": "more"}, request).split(_STEPS_GO_HERE)

    def pieces() -> Iterator[str]:
        yield opening
        yield from _steps(access, plan)
        yield ending

    # Compression, or a proxy's buffer, would hold every step back until the last.
    return StreamingHttpResponse(
        pieces(), headers={"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    )


def _steps(access: Access, plan: Plan) -> Iterator[str]:
    def step(**context: object) -> str:
        return render_to_string("files/_step.html", {"key": access.key, "total": len(plan.new), **context})

    added = 0
    yield step(added=added)
    try:
        # If the browser goes away this is closed, and the transaction with it.
        with closing(plan.carry_out()) as counts:
            for added in counts:
                yield step(added=added)
    except Refused as refusal:
        yield step(failure=str(refusal))
    except DatabaseError:
        logger.exception("An import failed")
        yield step(failure=_FAILED)
    else:
        yield step(outcome=wording.outcome(plan, added), left_out=wording.left_out(plan))
