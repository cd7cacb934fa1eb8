from playwright.sync_api import expect

from scorekeeper.models import Group
from tests import table
from tests.browser.checks import assert_well_made


def test_erasing_a_group(phone, game):
    page = phone(table.url("files", game.group))
    assert_well_made(page)
    page.goto(table.url("erase", game.group))
    assert_well_made(page)
    page.get_by_label("To confirm").fill("The Lake House")
    page.get_by_role("button", name="Erase for good").click()
    expect(page.get_by_text("The Lake House has been erased.")).to_be_visible()
    assert not Group.objects.exists()
