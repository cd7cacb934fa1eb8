from dataclasses import replace

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.rules import STANDARD
from tests.posting import page_text, post
from tests.table import start, url

from .sets import LAKE, rules_fields, saved_set_names, usual_rules


def post_new_game(client, group, **form):
    """Start a game from the New game form, and return its rules."""
    assert post(client, url("plain_group", group), start="", player=["A", "B"], **form).status_code == 302
    return group.games.latest("pk").house_rules


def test_unnamed_rules_are_kept_once_under_a_name_that_says_what_differs(client, group):
    for _ in range(2):
        post_new_game(client, group, **rules_fields(hands="9"))
    post_new_game(client, group, **rules_fields())
    assert (saved_set_names(group), usual_rules(group)) == (["Kings, 9 hands"], STANDARD)


@pytest.mark.parametrize("preset", ["Kings", "Benny", LAKE.name])
@pytest.mark.parametrize("page", ["plain_group", "own_rules", "game_rules"])
def test_a_name_is_kept_when_nothing_else_changes(client, game, page, preset):
    save_rules(game.group, LAKE)
    fields = rules_fields(preset=preset, shown="Kings", name="Ours")
    post(
        client, url(page, game if page == "game_rules" else game.group), start="", player=["A", "B"], **fields
    )
    assert saved_set_names(game.group) == [LAKE.name, "Ours"]
    assert page == "own_rules" or game.group.games.latest("pk").house_rules.name == "Ours"


def test_drawing_a_form_again_saves_nothing(client, game):
    for address in (url("own_rules", game.group), url("new_rule_set", game.group), url("game_rules", game)):
        answer = client.post(address, rules_fields(name="Ours", hands="9"), headers={"HX-Request": "true"})
        assert "Ours: 9 hands of 7 cards." in page_text(answer).replace(" :", ":")
    assert saved_set_names(game.group) == []


@pytest.mark.parametrize(
    ("rules", "name"), [(STANDARD, "Kings, 2 decks"), (LAKE, "Lake House rules, 2 decks")]
)
def test_seven_get_two_decks_on_the_page_without_scripts(client, group, rules, name):
    start(group, rules=rules)
    six = post(client, url("plain_group", group), player=list("ABCDEF"))
    seven = post(client, url("plain_group", group), player=list("ABCDEF"), name="G")
    assert ["Play with two decks" in page.text for page in (six, seven)] == [False, True]
    post(client, url("plain_group", group), player=list("ABCDEFG"), start="two decks")
    played = group.games.latest("pk").house_rules
    assert (played, played.name) == (replace(rules, decks=2), name)


def test_starting_a_game_never_overwrites_a_set(client, group):
    save_rules(group, LAKE)
    for name in (LAKE.name.upper(), "quick"):
        post_new_game(client, group, **rules_fields(hands="5", name=name))
    assert saved_set_names(group) == [LAKE.name, "LAKE HOUSE RULES (2)", "quick (2)"]
    assert group.saved_rules.earliest("pk").house_rules == LAKE


def test_rules_made_for_one_game_go_back_to_new_game_with_its_players(client, group):
    answer = post(client, url("own_rules", group) + "?player=Al&player=Bo", **rules_fields(hands="9"))
    assert answer.url == url("new_game", group) + "?player=Al&player=Bo&rules=Kings%2C+9+hands"
    assert (saved_set_names(group), usual_rules(group)) == (["Kings, 9 hands"], STANDARD)


def test_a_set_deleted_while_new_game_was_open_is_not_played_silently(client, group):
    page = rules_fields(preset=LAKE.name, shown=LAKE.name, hands="9")
    response = post(client, url("plain_group", group), start="", player=["A", "B"], **page)
    assert "have been renamed or deleted" in page_text(response)
    assert 'name="rules-hands" value="9"' in response.text


def test_adding_twice_makes_one_set(client, group):
    for _ in range(2):
        response = client.post(url("new_rule_set", group), rules_fields(name="Ours", hands="9"))
        assert response.url == url("rule_sets", group)
    assert saved_set_names(group) == ["Ours"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "Give these rules a name."),
        ("\u200b", "Give these rules a name."),
        ("x" * 61, "up to 60 characters"),
        ("five crowns", "one of the usual games"),
        ("lake house RULES", "already has rules called Lake House rules"),
    ],
)
def test_a_bad_name_is_refused_with_the_boxes_kept(client, group, name, why):
    save_rules(group, LAKE)
    response = client.post(url("new_rule_set", group), rules_fields(name=name, hands="5"))
    assert (response.status_code, why in page_text(response), saved_set_names(group)) == (
        422,
        True,
        [LAKE.name],
    )
    assert 'name="rules-hands" value="5"' in response.text


def test_renaming_and_changing_a_set_leaves_its_games_their_rules(client, group):
    game = start(group, rules=LAKE)
    for _ in range(2):
        address = url("rule_set", group, group.saved_rules.get().pk)
        assert client.post(address, rules_fields(name="Ours", hands="5")).status_code == 302
    game.refresh_from_db()
    assert (usual_rules(group).name, usual_rules(group).hands) == ("Ours", 5)
    assert (game.house_rules, game.house_rules.name, game.revision) == (LAKE, "Ours", 1)


def test_deleting_twice_or_going_back_leads_to_the_list(client, group):
    game, saved = start(group, rules=LAKE), group.saved_rules.get().pk
    for _ in range(2):
        assert client.post(url("delete_rule_set", group, saved)).url == url("rule_sets", group)
    assert client.get(url("rule_set", group, saved)).url == url("rule_sets", group)
    game.refresh_from_db()
    assert (saved_set_names(group), usual_rules(group), game.house_rules.name) == ([], STANDARD, LAKE.name)


def test_saving_a_set_that_another_phone_deleted_keeps_it(client, group):
    client.post(url("rule_set", group, 12345), rules_fields(name="Ours", hands="5"))
    assert saved_set_names(group) == ["Ours"]


def test_another_groups_set_is_out_of_reach(client, group):
    neighbours = create_group("Next door").group
    save_rules(neighbours, LAKE)
    theirs = neighbours.saved_rules.get().pk
    assert LAKE.name not in client.get(url("rule_set", group, theirs), follow=True).text
    client.post(url("rule_set", group, theirs), rules_fields(name="Mine"))
    client.post(url("delete_rule_set", group, theirs))
    assert neighbours.saved_rules.get().house_rules.name == LAKE.name


def test_a_sets_name_stays_text(client, group):
    markup = "<b x='1'>\"&"
    game = start(group, rules=replace(LAKE, saved_as=markup))
    pages = [url(name, group) for name in ("plain_group", "own_rules", "rule_sets", "history")]
    for address in (*pages, url("game_rules", game), url("rule_set", group, group.saved_rules.get().pk)):
        page = client.get(address).text
        assert (markup in page, "&lt;b x=" in page) == (False, True), address
