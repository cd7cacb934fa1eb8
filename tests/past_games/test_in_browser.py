from playwright.sync_api import expect

from tests import table
from tests.browser.checks import assert_well_made


def test_copying_a_notebook_takes_a_date_and_the_totals(phone, group):
    table.start(group, ["Al", "Jo"])
    page = phone(table.url("history", group))
    page.get_by_role("link", name="Add a past game").click()
    page.get_by_label("Date").fill("2019-05-04")
    for totals in ("214\n305\n", "260\n198\n"):
        page.get_by_label("Total of player 1").click()
        page.keyboard.type(totals)
        expect(page.get_by_role("status").filter(has_text=totals[:3])).to_be_visible()
    assert_well_made(page)
    assert group.games.filter(totals_only=True, played_on="2019-05-04").count() == 2
    page.goto(table.url("game", group.games.latest("pk")))
    expect(page.get_by_role("heading", name="Jo won")).to_be_visible()
    assert_well_made(page)


def test_the_first_game_of_a_notebook_is_typed_with_enter_alone(phone, group):
    page = phone(table.url("add_past_game", group))
    page.get_by_label("Date").fill("2019-05-04")
    page.get_by_label("Date").press("Enter")
    page.keyboard.type("Al\n214\nJo\n305\nDi\n177\nEd\n90\nFlo\n120\n\n")
    expect(page.get_by_text("Added 4 May 2019")).to_be_visible()
    assert table.totals(group.games.get()) == {"Al": 214, "Jo": 305, "Di": 177, "Ed": 90, "Flo": 120}
