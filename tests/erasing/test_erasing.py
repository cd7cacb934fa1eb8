import pytest
from django.apps import apps

from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.groups import create_group, rename_group, replace_link
from scorekeeper.actions.starting import rematch
from scorekeeper.queries import owner_key
from tests import table
from tests.importing.samples import store


def row_counts():
    return {
        model.__name__: model.objects.count() for model in apps.get_app_config("scorekeeper").get_models()
    }


def test_a_group_erases_every_row_of_its_own_and_no_other(client, empty_group):
    table.play_through(table.start(empty_group), 2)
    before = row_counts()
    group = create_group("The Lake House").group
    finished = table.play_through(table.start(group))
    set_deleted(rematch(finished, table.new_request_key()), table.new_request_key(), True)
    replace_link(group, owner_key(group))
    address, watch = table.url("erase", group), table.url("game", finished, watching=True)
    assert (
        "The Lake House has been erased."
        in client.post(address, {"name": " the lake house"}, follow=True).text
    )
    assert row_counts() == before
    assert (client.get(address).status_code, client.get(watch).status_code) == (404, 404)


def test_the_export_is_offered_before_the_form(client, game):
    page = client.get(table.url("erase", game.group)).text
    assert page.index(table.url("group_export", game.group)) < page.index("<form")


def test_anything_but_the_name_erases_nothing(client, game):
    before = row_counts()
    for typed in ("", "yes", "The Lake", "\0"):
        response = client.post(table.url("erase", game.group), {"name": typed})
        assert (response.status_code, "Nothing was erased." in response.text) == (422, True)
    assert row_counts() == before


def test_either_apostrophe_will_do(client, group):
    rename_group(group, "Gran’s table")
    assert client.post(table.url("erase", group), {"name": "Gran's table"}).status_code == 302


@pytest.mark.parametrize("route", ["group_export", "group_csv", "group_xlsx"])
def test_deleted_games_are_counted_and_are_in_the_copy(client, game, empty_group, route):
    set_deleted(table.play_through(table.start(game.group), 2), table.new_request_key(), True)
    page, copy = client.get(table.url("erase", game.group)).text, table.url(route, game.group) + "?deleted=1"
    assert ("2 games (1 of them deleted)" in page, copy in page) == (True, True)
    store(empty_group, client.get(copy).getvalue())
    assert [bool(each.deleted_at) for each in empty_group.games.order_by("hands_played")] == [False, True]
