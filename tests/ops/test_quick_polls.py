import pytest
from django.db import OperationalError, connection

from kingsapp.serving.polls import with_quick_polls
from scorekeeper.actions.groups import create_group, replace_link
from scorekeeper.queries import scoring_key
from tests import table


def short_cut(request):
    """Its status and headers, or None if it left the request to Django."""
    answers = []
    with_quick_polls(lambda *ignored: [])(request.environ, lambda *answer: answers.append(answer))
    return answers[0] if answers else None


@pytest.mark.parametrize("watching", [False, True])
@pytest.mark.parametrize("route", ["game", "sheet", "display"])
def test_it_answers_as_the_view_does_in_one_query(
    rf, client, game, route, watching, django_assert_num_queries
):
    poll = table.url(route, game, watching=watching) + "?since=0"
    with django_assert_num_queries(1):
        status, headers = short_cut(rf.get(poll))
    response = client.get(poll)
    assert status == f"{response.status_code} {response.reason_phrase}"
    assert set(headers) <= set(response.items())


def test_everything_else_is_left_to_django(rf, game, group):
    path, another = table.url("game", game), table.start(group)
    stranger = path.replace(scoring_key(group), create_group("Next door").key)
    watcher_of_another = table.url("game", another, watching=True).replace(f"/{another.pk}/", f"/{game.pk}/")
    requests = [
        rf.get(path),
        rf.get(f"{path}?since=1"),
        rf.get(f"{path}log/?since=0"),
        rf.get("/nowhere/?since=0"),
        rf.get(f"{stranger}?since=0"),
        rf.get(f"{stranger}?since=None"),
        rf.get(f"{watcher_of_another}?since=0"),
        rf.get(f"{path}?since=0", headers={"host": "kings.example"}),
        rf.post(f"{path}?since=0"),
    ]
    assert list(map(short_cut, requests)) == [None] * len(requests)


def test_a_failing_database_and_a_replaced_link_are_noticed_at_once(rf, game, group):
    def gone(*query):
        raise OperationalError("the database has gone")

    poll = rf.get(table.url("game", game) + "?since=0")
    assert short_cut(poll)
    with connection.execute_wrapper(gone):
        assert short_cut(poll) is None
    replace_link(group, scoring_key(group))
    assert short_cut(poll) is None
