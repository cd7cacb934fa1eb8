import pytest
from playwright.sync_api import expect

from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.queries import owner_key
from tests import table
from tests.browser.checks import assert_well_made, covered_while_scrolling
from tests.browser.playing import expect_all_sent, expect_cached, expect_total, save, score, tap

from .samples import NAMES, SHEETS, as_csv, sheet_rows, side_by_side, store, with_edits
from .test_importing import MANY

SIX = [
    ["03/04/2026"],
    *sheet_rows(hands=[[0, 130, 12, 45, 99, 7], [5, 0, 131, 8, 9, 10]], names=table.SIX_LONG),
]


def preview(page, data):
    page.get_by_label("From a file").set_input_files(
        {"name": "scores.csv", "mimeType": "text/csv", "buffer": data}
    )
    page.get_by_role("button", name="Preview file").click()
    expect(page.get_by_role("heading", name="Check the import")).to_be_visible()
    page.wait_for_load_state()


def test_importing_a_sheet_that_needs_a_correction_and_an_answer(phone, group):
    get_or_add_player(group, "Christina")
    page = phone(table.url("import", group))
    assert_well_made(page)
    preview(page, as_csv([*SIX, [], *with_edits(sheet_rows(), C4="2O")]))
    assert_well_made(page)
    page.get_by_label("Another name for Christine").fill("Christina")
    tap(page, "These are the players")
    expect(page.get_by_role("heading", name="Is “03/04/2026” in April or March?")).to_be_focused()
    assert_well_made(page)
    tap(page, "3 April 2026")
    expect(page.get_by_text("has 131, but the most")).to_be_visible()
    assert_well_made(page)
    tap(page, "Yes, go on")
    expect(page.get_by_text("1 to put right")).to_be_visible()
    page.get_by_label("Cell C9").fill("20")
    page.get_by_label("Cell C9").press("Enter")
    expect(page.get_by_text("Already in the group", exact=True)).to_be_visible()
    assert not group.games.exists()
    page.get_by_role("button", name="Import 2 games").click()
    expect(page.get_by_text("Imported 2 games.")).to_be_visible()
    assert table.totals(group.games.filter(played_on="2026-04-03").earliest("pk"))["Christina"] == 53


def test_the_second_half_of_a_double_tap_does_not_answer_the_next_question(phone, group):
    page = phone(table.url("import", group))
    page.clock.install(time=0)
    preview(page, as_csv(SIX))
    tap(page, "These are the players")
    page.get_by_role("button", name="3 April 2026").hover()
    page.clock.pause_at(600)
    page.get_by_role("button", name="3 April 2026").click()
    expect(page.get_by_text("has 131, but the most")).to_be_visible()
    expect(page.locator(".tap-blocker")).to_have_count(1)
    page.clock.resume()
    expect(page.locator(".tap-blocker")).to_have_count(0)


def test_a_column_is_given_another_role_and_back_returns_to_the_preview(phone, group):
    page = phone(table.url("import", group))
    preview(page, as_csv([["Lake, 14 Aug 2020"], *side_by_side(sheet_rows(), [["Pot"], *[[5]] * 13])]))
    grid = page.get_by_role("region", name="Your cells")
    grid.scroll_into_view_if_needed()
    grid.evaluate("grid => grid.scrollTo(999, 120)")
    place = "grid => [grid.scrollLeft, grid.scrollTop, Math.round(grid.getBoundingClientRect().top)]"
    before = grid.evaluate(place)
    page.get_by_label("Column F").select_option("Pass over")
    expect(page.get_by_role("heading", name="Who played?")).to_be_hidden()
    assert grid.evaluate(place) == pytest.approx(before, abs=1)
    assert min(before[:2]) > 0
    assert_well_made(page)
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.get_by_text("Imported 1 game.")).to_be_visible()
    assert list(table.totals(group.games.get())) == NAMES
    page.go_back()
    expect(page.get_by_role("heading", name="Check the import")).to_be_visible()


def test_an_import_is_taken_back_from_the_files_page(phone, group):
    store(group, sheet_rows())
    page = phone(table.url("files", group))
    page.get_by_role("link", name="scores.csv").click()
    expect(page.get_by_text("It added 1 game, which will be deleted.")).to_be_visible()
    assert_well_made(page)
    tap(page, "Take it back")
    expect(page.get_by_text("The import of “scores.csv” was taken back.")).to_be_visible()
    assert group.games.get().deleted_at


def test_the_cells_never_cover_the_import_button(phone, group):
    page = phone(table.url("import", group))
    preview(page, as_csv(sheet_rows()))
    assert covered_while_scrolling(page, ".confirm") == []


def test_pasting_cells_without_javascript(phone, group):
    page = phone(table.url("import", group), java_script_enabled=False)
    page.get_by_label("Or paste cells").fill("\n" + (SHEETS / "wrong-total.csv").read_text("utf-8"))
    page.get_by_role("button", name="Preview cells").click()
    page.get_by_role("button", name="Yes, go on").click()
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.get_by_text("Imported 1 game.")).to_be_visible()


def test_a_long_import_ends_on_its_last_step(phone, group):
    page = phone(table.url("import", group))
    preview(page, MANY)
    page.get_by_role("button", name="Import 250 games").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["Imported 250 games."])
    assert_well_made(page)


@pytest.mark.parametrize("last_step", ["nothing", "a correction", "an undo"])
def test_a_phones_waiting_hands_come_in_from_its_file_and_double_nothing(phone, game, last_step):
    page = phone(table.url("game", table.play(game, [0, 5, 9, 12])))
    expect_cached(page, owner_key(game.group))
    page.context.set_offline(True)
    score(page, "Alex", 4, 5, 6)
    score(page, "Alex", 7, 8, 9)
    if last_step == "a correction":
        page.locator(".tabs").get_by_role("link", name="Sheet").click()
        page.get_by_role("link", name="Sam, hand 2: 4").click()
        tap(page, "1", "4")
        save(page)
        page.locator(".tabs").get_by_role("link", name="Scores").click()
    elif last_step == "an undo":
        tap(page, "Undo")
    sam = {"nothing": 16, "a correction": 26, "an undo": 9}[last_step]
    expect_total(page, "Sam", sam)
    page.get_by_text("waiting to be saved").click()
    with page.expect_download() as download:
        tap(page, "Save as a file")

    laptop = phone(table.url("import", game.group))
    preview(laptop, download.value.path().read_bytes())
    expect(laptop.get_by_text("The file has further hands for 1 game")).to_be_visible()
    tap(laptop, "Update 1 game from the file")
    expect(laptop.get_by_text("Updated 1 game.")).to_be_visible()
    imported = table.totals(game.group.games.get())
    assert imported["Sam"] == sam

    page.context.set_offline(False)
    expect_all_sent(page)
    expect_total(page, "Sam", sam)
    assert table.totals(game.group.games.get()) == imported


def test_a_hand_that_a_phone_undid_and_scored_again_is_the_same_from_its_file(phone, game):
    page = phone(table.url("game", table.play(game, [0, 5, 9, 12])))
    expect_cached(page, owner_key(game.group))
    page.context.set_offline(True)
    tap(page, "Undo")
    expect_total(page, "Sam", 0)
    score(page, "Sam", 4, 5, 6)
    score(page, "Alex", 7, 8, 9)
    page.get_by_text("waiting to be saved").click()
    with page.expect_download() as download:
        tap(page, "Save as a file")
    store(game.group, download.value.path().read_bytes(), changed="update")
    page.context.set_offline(False)
    expect_all_sent(page)
    assert table.totals(game.group.games.get()) == {"Alex": 4, "Sam": 7, "Jo": 13, "Lee": 15}
