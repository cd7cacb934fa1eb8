import pytest
from playwright.sync_api import expect

from tests.corner.browser.table_page import TablePage


@pytest.fixture
def table(phone):
    """A game that was dealt after coming from the home page."""
    table = TablePage(phone("/", reduced_motion="reduce"))
    table.page.goto("/corner/")
    table.button("Deal").tap()
    table.expect_turn()
    return table


def expect_back_to_reach_the_menu_and_then_home(table):
    table.page.go_back()
    expect(table.button("Resume")).to_be_visible()
    table.page.go_back()
    expect(table.page).to_have_url("/")


def test_back_opens_the_menu_and_forward_the_table(table):
    table.page.go_back()
    expect(table.button("Resume")).to_be_visible()
    table.page.go_forward()
    table.expect_turn()
    expect_back_to_reach_the_menu_and_then_home(table)


def test_reloads_and_visits_to_the_menu_add_no_steps(table):
    for name in ("Menu", "Resume", "Menu", "New game", "Keep playing"):
        table.button(name).tap()
    table.page.reload()
    table.expect_turn()
    expect_back_to_reach_the_menu_and_then_home(table)


def test_quick_presses_of_menu_and_resume_never_leave_the_page(table):
    table.page.evaluate("""() => new Promise((done) => {
      addEventListener("popstate", done);
      for (const name of ["menu", "menu", "resume"]) document.querySelector(`[data-${name}]`).click();
    })""")
    table.expect_turn()
    expect_back_to_reach_the_menu_and_then_home(table)


def test_a_visit_that_opens_on_the_table_has_the_menu_behind_it(table):
    table.page.goto("/")
    table.page.goto("/corner/")
    table.expect_turn()
    expect_back_to_reach_the_menu_and_then_home(table)


def test_back_from_the_rules_returns_to_the_menu(table):
    table.button("Menu").tap()
    table.page.get_by_role("link", name="How to play").tap()
    expect(table.page).to_have_url("/corner/rules/")
    expect_back_to_reach_the_menu_and_then_home(table)
