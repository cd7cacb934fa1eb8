"""The addresses of the event streams.

These views only check access and name the topic. `kingsapp.asgi` turns their answer into a stream, which then
holds no thread. Under WSGI the 204 reaches the page, and tells it to poll.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, group_watcher_required, watcher_required
from scorekeeper.models import Game
from scorekeeper.topics import Topic

TOPIC = "kings.topic"  # in the ASGI scope


@watcher_required
@require_safe
def game_events(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Let a page into the stream of the game's revisions."""
    return _stream_response(request, Topic(access.key, access.group.pk, game.pk, get_language()))


@group_watcher_required
@require_safe
def group_events(request: HttpRequest, access: Access) -> HttpResponse:
    """Let a page into the stream of the group's changes."""
    return _stream_response(request, Topic(access.key, access.group.pk))


def poll_ms() -> int:
    """Return how often a page with no stream asks for news, in milliseconds."""
    return int(1000 * settings.KINGS_POLL_SECONDS)


def _stream_response(request: HttpRequest, topic: Topic) -> HttpResponse:
    """Return a 204, and name the topic for the server to stream in its place."""
    request.META.get("asgi.scope", {})[TOPIC] = topic
    return HttpResponse(status=204)
