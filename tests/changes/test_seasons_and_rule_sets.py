"""Editing or deleting a season or a saved rule set can be undone."""

from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.actions.seasons import delete_season, save_season
from scorekeeper.models import Role
from scorekeeper.permissions import acting_as
from scorekeeper.rules import STANDARD
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.refusals import Refused
from tests.browser.checks import assert_well_made
from tests.browser.playing import button, tap
from tests.house_rules.sets import LAKE, saved_set_names, usual_rules
from tests.posting import page_text, post
from tests.table import group_key, start, url

SUMMER = SeasonSpan("Summer", date(2024, 6, 1), date(2024, 8, 31))
HOLIDAY = SeasonSpan("Holiday", date(2024, 7, 1), date(2024, 7, 14))
CABIN = replace(LAKE, joker_value=50, saved_as="Cabin")


def undo_latest(group):
    undo_group_change(group.group_changes.filter(undone_at=None).latest("pk"))


def spans(group):
    return [season.span for season in group.seasons.all()]


def name_of_rules(game):
    game.refresh_from_db()
    return game.house_rules.name


def test_a_season_is_edited_and_deleted_and_both_are_undone(group):
    season = save_season(group, SUMMER)
    for _ in range(2):
        save_season(group, HOLIDAY, season.pk)
    for _ in range(2):
        delete_season(season)
    edit, deletion = group.group_changes.order_by("pk")
    with pytest.raises(Refused, match="newer change to Holiday"):
        undo_group_change(edit)
    for change, span in [(deletion, HOLIDAY), (deletion, HOLIDAY), (edit, SUMMER)]:
        undo_group_change(change)
        assert spans(group) == [span]


def test_links_to_a_season_and_a_rule_set_work_again_after_undo(client, group):
    season = save_season(group, SUMMER)
    save_rules(group, LAKE)
    saved = group.saved_rules.get()
    delete_season(season)
    delete_rules(saved)
    save_season(group, HOLIDAY)
    undo_latest(group)
    undo_latest(group)
    assert client.get(url("leaderboard", group), {"season": season.pk}).context["season"].span == SUMMER
    assert client.get(url("rule_set", group, saved.pk)).context["saved"].house_rules == LAKE


@pytest.mark.parametrize("ahead", [0, 2])
def test_a_restored_season_takes_no_id_that_is_in_use_or_still_to_be_given(group, ahead):
    delete_season(save_season(group, SUMMER))
    other, change = save_season(group, HOLIDAY), group.group_changes.get()
    change.before["id"] = other.pk + ahead  # as when a backup has been restored
    undo_group_change(change)
    assert (spans(group), group.seasons.get(name="Summer").pk) == ([SUMMER, HOLIDAY], other.pk + 1)


def test_undo_overwrites_no_season_that_has_taken_the_name(group):
    delete_season(save_season(group, SUMMER))
    other = save_season(group, HOLIDAY._replace(name="SUMMER"))
    with pytest.raises(Refused, match="Another season is now called SUMMER"):
        undo_latest(group)
    assert spans(group) == [other.span]


def test_a_season_that_was_added_again_is_not_doubled(group):
    delete_season(save_season(group, SUMMER))
    save_season(group, SUMMER)
    undo_latest(group)
    assert spans(group) == [SUMMER]


def test_a_rule_set_is_edited_and_deleted_and_both_are_undone(group):
    game, saved = start(group, rules=LAKE), group.saved_rules.get()
    for _ in range(2):
        save_rules(group, CABIN, saved)
    for _ in range(2):
        delete_rules(saved)
    edit, deletion = group.group_changes.order_by("pk")
    with pytest.raises(Refused, match="newer change to Cabin"):
        undo_group_change(edit)
    for change, rules in [(deletion, CABIN), (edit, LAKE)]:
        undo_group_change(change)
        assert (usual_rules(group), saved_set_names(group)) == (rules, [rules.name])
        assert name_of_rules(game) == rules.name


def test_a_restored_set_does_not_replace_rules_that_were_chosen_since(group):
    start(group, rules=LAKE)
    delete_rules(group.saved_rules.get())
    start(group, rules=STANDARD)
    undo_latest(group)
    assert (usual_rules(group), saved_set_names(group)) == (STANDARD, [LAKE.name])


def test_a_set_that_a_game_has_saved_again_is_not_doubled(group):
    save_rules(group, LAKE)
    delete_rules(group.saved_rules.get())
    start(group, rules=LAKE)
    undo_latest(group)
    assert saved_set_names(group) == [LAKE.name]


def test_two_sets_that_had_one_name_in_turn_get_their_own_games_back(group):
    at_the_lake, in_the_cabin = start(group, rules=LAKE), start(group, rules=CABIN)
    delete_rules(group.saved_rules.get(name=LAKE.name))
    save_rules(group, replace(CABIN, saved_as=LAKE.name), group.saved_rules.get())
    with pytest.raises(Refused, match="Another rule set is now called"):
        undo_group_change(group.group_changes.earliest("pk"))
    undo_latest(group)
    undo_latest(group)
    assert (name_of_rules(at_the_lake), name_of_rules(in_the_cabin)) == (LAKE.name, "Cabin")
    assert {saved.house_rules for saved in group.saved_rules.all()} == {LAKE, CABIN}


def test_only_the_owner_sees_and_undoes_these_changes(client, group):
    delete_season(save_season(group, SUMMER))
    save_rules(group, LAKE)
    delete_rules(group.saved_rules.get())
    for change in group.group_changes.all():
        with acting_as(Role.PLAYER), pytest.raises(Refused, match="owner"):
            undo_group_change(change)
    for role in (Role.PLAYER, Role.WATCHER):
        assert "Summer" not in page_text(client.get(f"/g/{group_key(group, role)}/seasons/"))
    assert "Summer" not in page_text(client.get(url("roster", group)))
    for change in group.group_changes.all():
        assert change.description in page_text(client.get(url("changes", group)))
        post(client, url("undo_in_group", group), change=change.pk)
    assert (spans(group), saved_set_names(group)) == ([SUMMER], [LAKE.name])


def test_a_deletion_is_undone_from_the_page_that_follows_it(phone, group):
    save_rules(group, LAKE)
    for address, fold, name in [
        (url("edit_season", group, save_season(group, SUMMER).pk), "Delete this season", "Summer"),
        (url("rule_set", group, group.saved_rules.get().pk), "Delete these rules", LAKE.name),
    ]:
        page = phone(address)
        page.get_by_text(fold).click()
        tap(page, "Delete")
        expect(page.get_by_text(f"“{name}” deleted")).to_be_visible()
        assert_well_made(page)
        tap(page, "Undo")
        expect(page.get_by_role("link", name=name)).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_double_tap_on_undo_spares_the_change_that_moves_under_the_finger(phone, group, motion):
    for name in ("Spring", "Summer", "Autumn"):
        delete_season(save_season(group, SUMMER._replace(name=name)))
    page = phone(url("changes", group), viewport={"width": 1024, "height": 768}, reduced_motion=motion)
    animations = page.context.new_cdp_session(page)
    animations.send("Animation.enable")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})  # no time passes between the taps
    box = button(page, "Undo").nth(1).bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    with page.expect_navigation():
        page.mouse.click(*spot)
    page.mouse.click(*spot)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    button(page, "Undo").last.click()
    expect(page.get_by_text("Undone. Season “Spring” deleted")).to_be_visible()
    assert {span.name for span in spans(group)} == {"Spring", "Summer"}
