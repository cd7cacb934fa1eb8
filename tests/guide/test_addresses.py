import pytest
from django.urls import reverse

from tests.table import url

GAME_PAGES = ["game_guide", "game_counter", "game_meld"]


@pytest.mark.parametrize("name", ["guide", "wilds", "counter", "meld"])
def test_public_pages_need_no_game_and_no_database(client, name):
    assert client.get(reverse(name)).status_code == 200


@pytest.mark.parametrize("name", GAME_PAGES)
def test_watchers_may_read_a_games_rules(client, game, name):
    assert client.get(url(name, game, watching=True)).status_code == 200
