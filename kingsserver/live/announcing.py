"""Telling every server process which group may just have changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from kingsserver.database.servers import CHANNEL, LISTEN
from scorekeeper.access import access_of

Listener = Callable[[int], object]

_RETRY_SECONDS = 1
_STOP_SECONDS = 0.2
_listeners: list[Listener] = []


class AnnounceChanges(MiddlewareMixin):
    """Announces the group of every POST, so that no view or action has to."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.method == "POST" and (access := access_of(request)):
            announce(access.link.group_id)
        return response


def announce(group_id: int) -> None:
    """Tell the listeners, in every process on PostgreSQL, that a group may have changed."""
    if connection.vendor != "postgresql":
        for listener in _listeners:
            listener(group_id)
    elif connection.connection:
        # The change is already stored, and the watcher's next sweep finds it if this is lost.
        with suppress(DatabaseError), connection.wrap_database_errors:
            connection.connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(group_id)])


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Call `listener`, from another thread, with each group that is announced."""
    stopping = Event()
    thread = Thread(target=_listen_to_postgresql, args=[listener, stopping], daemon=True)
    if connection.vendor == "postgresql":
        thread.start()
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
        stopping.set()
        if thread.is_alive():
            thread.join(_RETRY_SECONDS)


def _listen_to_postgresql(listener: Listener, stopping: Event) -> None:
    """Pass each NOTIFY on to `listener` until `stopping` is set, reconnecting after a failure."""
    while not stopping.is_set():
        with suppress(DatabaseError), connection.wrap_database_errors, connection.cursor() as cursor:
            cursor.execute(LISTEN)
            while not stopping.is_set():
                for notice in connection.connection.notifies(timeout=_STOP_SECONDS):
                    if notice.payload.isdecimal():
                        listener(int(notice.payload))
        connection.close()
        stopping.wait(_RETRY_SECONDS)
