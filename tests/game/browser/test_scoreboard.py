"""What the scoreboard shows after each hand and at the end, and getting about."""

import struct
from datetime import date

import pytest
from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_details, set_stopped
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS
from tests.browser.checks import assert_well_made, large_text_faults, overflow, set_text_size
from tests.browser.playing import (
    button,
    choose_rules,
    count_taps,
    enter,
    expect_all_sent,
    expect_hand,
    expect_live,
    go_offline,
    save,
    score,
    tap,
    tiles,
)
from tests.posting import stored_points
from tests.table import SIX_LONG, new_request_key, play, play_through, start, url

EIGHT_LONG = [*SIX_LONG, "Great Aunt Wilhelmina", "Bo"]
TAPS_APART = """(key, gaps) => gaps.reduce((at, gap) => {
  const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  Object.defineProperty(tap, "timeStamp", { value: at + gap });
  key.dispatchEvent(tap);
  return at + gap;
}, performance.now())"""


def rows(page):
    return page.locator("#standings li")


def test_rows_show_the_hand_just_played_and_keep_their_seats(phone, game):
    page = phone(url("game", play(game, [0, 4, 30, 6], [37, 9, 0, 2])))
    lines = [
        "Alex 4th · 29 behind 37 +37",
        "Sam 2nd · 5 behind 13 +9",
        "Dealer Jo 3rd · 22 behind 30 went out",
        "Lee 1st · Leading 8 +2",
    ]
    expect(rows(page)).to_contain_text(lines)
    moves = [
        [arrow.get_attribute("aria-label") for arrow in row.get_by_role("img").all()]
        for row in rows(page).all()
    ]
    assert moves == [["down"], [], ["up"], ["up"]]
    expect(page.get_by_text("Lee takes the lead")).to_be_visible()
    tap(page, "Sort by place")
    page.reload()
    expect(rows(page)).to_contain_text(["Lee", "Sam", "Jo", "Alex"])


def test_the_pad_adds_up_and_a_half_entered_hand_shows_on_the_scoreboard(phone, game):
    page = phone(url("game", play(game, [0, 58, 5, 6])))
    enter(page, "Alex", 37)
    expect(page.locator("#pad-sum")).to_have_text("Sam: 58 + 37 = 95")
    tap(page, "Back")
    expect(page.get_by_text("Hand 2 is half entered")).to_be_visible()
    expect(page.locator(".pending")).to_contain_text(["out", "+37"])


@pytest.mark.parametrize(("gap", "typed"), [(80, "7"), (120, "77")])
def test_a_finger_that_bounces_types_one_digit(phone, game, gap, typed):
    page = phone(url("game", game))
    tap(page, "Alex went out")
    button(page, "7").evaluate(TAPS_APART, [0, gap])
    assert tiles(page)[1] == f"Sam: {typed}"


def test_with_a_last_turn_each_further_player_out_is_one_tap(phone, group):
    game = start(group, rules=PRESETS["Five Crowns"])
    page = phone(url("game", game))
    expect(page.get_by_text("Alex deals 3 cards each", exact=True)).to_be_visible()
    taps = count_taps(page)
    score(page, "Alex", 4, 5, 6)
    assert taps() == 4
    tap(page, "Sam went out", "9", "Lee went out", "Next", "8")
    assert_well_made(page)
    save(page)
    assert (taps(), stored_points(game, 2)) == (8, [9, 0, 8, 0])


@pytest.mark.parametrize("players", [7, 8])
def test_a_big_table_fits_a_small_phone(phone, group, players):
    game = play(start(group, EIGHT_LONG[:players], PRESETS["Three Thirteen"]), *[[135] * players] * 8)
    page = phone(url("game", game))
    for keys in ([], ["Score Hand"], ["Christine went out", "1", "2", "8"], ["Cards", *"KKQQJJ"]):
        tap(page, *keys)
        assert overflow(page) == (0, 0), keys
        assert page.locator("#pad").evaluate("(pad) => pad.scrollHeight - pad.clientHeight") == 0, keys
    assert_well_made(page)
    tap(page, "Back")
    page.get_by_role("link", name="Sheet").click()
    expect(page.locator(".grid")).to_have_count(1)
    expect(page.locator(".tap-blocker")).to_have_count(0)
    assert large_text_faults(page) == []
    assert_well_made(page)


def test_a_sheet_too_wide_for_the_screen_is_split_and_dated(phone, group):
    game = play(start(group, EIGHT_LONG, PRESETS["Three Thirteen"]), [135] * 8)
    seating.join(seating.leave(game, new_request_key(), 1), new_request_key(), "Kim")
    page = phone(url("sheet", set_details(game, new_request_key(), "", "", date(2019, 8, 14))))
    expect(page.locator(".grid")).to_have_count(2)
    expect(page.get_by_text("14 August 2019")).to_be_visible()
    expect(page.get_by_role("rowheader", name="11 K")).to_have_count(2)
    assert large_text_faults(page) == []


def test_one_press_of_back_leaves_the_scoreboard(phone, server, game):
    page = phone(url("group", game.group))
    page.get_by_text("Continue").click()
    for points in (4, 7):
        score(page, "Alex", points, 5, 6)
    page.evaluate("history.back()")
    expect(page).to_have_url(server.url + url("group", game.group))
    expect(page.get_by_text("Hand 3 of 13")).to_be_visible()


def test_new_game_survives_a_reload(phone, game):
    page = phone(url("new_game", game.group))
    tap(page, "Alex", "Sam")
    page.locator("#seats label", has_text="Lee").click()
    choose_rules(page, "Quick")
    page.get_by_label("Player name").fill("Kim")
    page.reload()
    expect(button(page, "Remove Jo")).to_be_visible()
    tap(page, "Start game")
    expect_hand(page, 1, of=7)
    expect(rows(page)).to_contain_text(["Jo", "Dealer Lee", "Kim"])


def test_undo_after_stop_resumes(phone, game):
    page = phone(url("game", set_stopped(play(game, [0, 4, 5, 6]), new_request_key(), True)))
    tap(page, "Undo")
    expect(button(page, "Score Hand")).to_be_visible()
    expect_all_sent(page)
    game.refresh_from_db()
    assert (game.stopped, game.hands_played) == (False, 1)


def test_undo_on_a_game_from_an_earlier_day_asks_first(phone, game):
    page = phone(
        url("game", set_details(play(game, [0, 4, 5, 6]), new_request_key(), "", "", date(2019, 8, 14)))
    )
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tap(page, "Undo")
    assert asked == ["This game was played on 14 August 2019.\nUndo Hand 1: Alex out, Sam 4, Jo 5, Lee 6?"]
    assert sheet_of(game).hands_played == 1


def test_the_ending_has_a_podium_a_story_a_race_and_tonights_tally(phone, game):
    play_through(start(game.group))
    page = phone(url("game", play_through(game, 12)))
    go_offline(page)
    score(page, "Sam", 4, 5, 130)
    expect(rows(page)).to_contain_text(["1st", "2nd", "3rd", "4th"])
    expect(page.locator("#story")).to_contain_text("by")
    expect(page.get_by_role("img", name="After hand 13")).to_be_visible()
    tally = page.locator(".tonight li")
    assert sorted(int(wins) for wins in tally.locator("b").all_inner_texts()) == [0, 0, 1, 1]
    with page.expect_download() as download:
        tap(page, "Share picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], struct.unpack(">I", picture[16:20])) == (b"PNG", (1080,))
    assert len(picture) > 50_000


def test_the_picture_goes_to_the_share_sheet_where_there_is_one(phone, game):
    page = phone(url("game", play_through(game)))
    page.evaluate("() => { navigator.canShare = () => true; }")
    page.evaluate("() => { navigator.share = async (what) => { window.shared = what; }; }")
    tap(page, "Share picture")
    assert page.evaluate("shared.files.map((file) => file.type)") == ["image/png"]


@pytest.mark.parametrize("width", [320, 390])
def test_the_ending_the_display_and_the_group_can_be_read_at_double_size(phone, group, width):
    finished, running = play_through(start(group, SIX_LONG)), play_through(start(group, SIX_LONG), 9)
    page = phone("/", viewport={"width": width, "height": 664})
    set_text_size(page, 200)
    for path in (url("game", finished), url("sheet", finished), url("display", running), url("group", group)):
        page.goto(path)
        expect_live(page)
        assert large_text_faults(page) == [], path


def test_a_wrong_out_is_taken_back_and_a_double_tap_marks_one(phone, group):
    page = phone(url("game", start(group, rules=PRESETS["Five Crowns"])))
    tap(page, "Alex went out", "Back", "Sam went out", "No, only Sam")
    button(page, "Jo went out").dblclick()
    tap(page, "7")
    assert tiles(page) == ["Alex: 7", "Sam: Out", "Jo: Out", "Lee: no score yet"]
    tap(page, "Who’s out?", "Jo went out")
    assert tiles(page)[1:3] == ["Sam: Out", "Jo: no score yet"]


def test_a_bounce_on_new_game_acts_once(phone, game):
    page = phone(url("new_game", game.group))
    tap(page, "Clear the table")
    button(page, "Jo").evaluate(TAPS_APART, [0, 50])
    tap(page, "Lee", "Sam")
    button(page, "Remove Jo").dblclick()
    expect(page.locator("#seats b")).to_have_text(["Lee", "Sam"])
