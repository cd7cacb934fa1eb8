from playwright.sync_api import expect

from tests import table
from tests.browser.checks import assert_well_made
from tests.importing.samples import read


def test_copying_a_result_and_downloading_the_game(phone, game):
    page = phone(table.url("game_files", table.play_through(game), watching=True))
    assert_well_made(page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("alert")).to_have_text("Copied.")
    with page.expect_download() as download:
        page.get_by_role("link", name="Excel workbook").click()
    assert read(download.value.path().read_bytes()).games[0].uid == game.uid
