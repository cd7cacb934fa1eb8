"""A big job's page, sent a piece at a time as the work goes on. It needs no script."""

from collections.abc import Generator, Iterator
from contextlib import closing

from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string

FEW_GAMES = 200  # well under a second's work, which need not show its progress
_STEPS_GO_HERE = "<!-- steps -->"

Steps = Generator[dict[str, object], None, None]


def progress_page(request: HttpRequest, page: str, step: str, steps: Steps) -> StreamingHttpResponse:
    """Stream the `page` template, drawing the `step` template inside it with each of `steps`."""
    opening, ending = render_to_string(page, {"tab": "more"}, request).split(_STEPS_GO_HERE)

    def pieces() -> Iterator[str]:
        yield opening
        with closing(steps):  # a WSGI server stops when the browser goes away
            for context in steps:
                yield render_to_string(step, context)
        yield ending

    # Compression, or a proxy's buffer, would hold every step back until the last.
    return StreamingHttpResponse(
        pieces(), headers={"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    )
