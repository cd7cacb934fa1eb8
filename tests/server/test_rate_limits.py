from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from kingsserver.limits import counting, rates
from kingsserver.limits.models import Count
from tests import routes

from .conftest import add_household

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.server.urls")]
ROUTES = ["new_group", "plain_group", "corner:deal", "import", "other"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Every limit is two, and time stands still until a test moves it."""
    monkeypatch.setattr(rates, "RATES", {name: replace(rate, most=2) for name, rate in rates.RATES.items()})
    monkeypatch.setattr(rates, "WRITES", replace(rates.WRITES, most=2))
    now = [1_800_000_000]
    monkeypatch.setattr(counting, "time", lambda: now[0])
    return now


def statuses(client, route, times, **extra):
    return [client.post(f"/try/{route}", **extra).status_code for _ in range(times)]


def test_each_kind_has_its_own_count_and_a_rematch_is_a_new_game(client):
    for route in ROUTES:
        assert statuses(client, route, 3) == [200, 200, 429]
    assert statuses(Client(REMOTE_ADDR="10.0.0.2"), "plain_group", 2) == [200, 200]
    assert statuses(Client(REMOTE_ADDR="10.0.0.2"), "rematch", 1) == [429]


def test_retry_after_is_exact_and_refusals_do_not_lengthen_it(client, clock):
    statuses(client, "other", 2)
    clock[0] += 45
    assert client.post("/try/other")["Retry-After"] == "15"
    clock[0] += 14
    assert client.post("/try/other")["Retry-After"] == "1"
    clock[0] += 1
    assert statuses(client, "other", 3) == [200, 200, 429]


def test_a_refused_form_is_offered_again_and_a_script_gets_a_sentence(client):
    statuses(client, "new_group", 2)
    own_page = {"host": "localhost", "origin": "http://localhost"}
    page = client.post("/try/new_group", {"name": "The Lake House"}, headers=own_page)
    assert 'name="name" value="The Lake House"' in page.text
    sentence = client.post("/try/new_group", headers={"HX-Request": "true"}).text
    assert sentence.startswith("Too many new groups")
    assert sentence.endswith("in 60 minutes.")


def test_counting_takes_one_query_and_reading_is_never_counted(client, django_assert_num_queries):
    with django_assert_num_queries(2):
        statuses(client, "import", 2)
    with django_assert_num_queries(0):
        assert client.get("/try/import").status_code == 200


def test_another_sites_forms_use_up_nothing():
    assert statuses(Client(enforce_csrf_checks=True), "other", 3) == [403] * 3
    assert not Count.objects.exists()


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [("fd00::1", "fd00::2", 429), ("fd00::1", "fd00:0:0:1::1", 200), ("10.0.0.1", "::ffff:10.0.0.1", 429)],
)
def test_one_connections_addresses_count_together(client, first, second, status):
    statuses(client, "other", 2, REMOTE_ADDR=first)
    assert statuses(client, "other", 1, REMOTE_ADDR=second) == [status]


def test_old_counts_are_forgotten(client, clock):
    statuses(client, "other", 1)
    statuses(client, "import", 1)
    clock[0] += 60
    counting.forget_old_counts()
    assert Count.objects.count() == 1


def test_processes_share_one_count(either_database):
    add_household(either_database, "The Lake House")
    code = (
        "from kingsserver.limits.counting import Rate, take\n"
        "print(sum(not take(Rate('tries', 300, 3600), '10.0.0.1') for _ in range(200)))"
    )
    with ThreadPoolExecutor() as pool:
        assert sum(map(int, pool.map(either_database.python, [code] * 3))) == 300


@pytest.mark.urls("kingsapp.urls")
def test_every_limited_name_is_a_real_route():
    named = {route.name for route in routes.ROUTES}
    assert all(name in named or reverse(name) for name in rates.RATES)


def test_a_window_opened_under_a_fast_clock_ends_when_the_clock_is_corrected(client, clock):
    clock[0] += 365 * 24 * 3600
    statuses(client, "other", 2)
    statuses(client, "import", 1)
    clock[0] -= 365 * 24 * 3600
    assert statuses(client, "other", 3) == [200, 200, 429]
    assert client.post("/try/other")["Retry-After"] == "60"
    counting.forget_old_counts()
    assert Count.objects.count() == 1
