from playwright.sync_api import expect

from .checks import assert_well_made


def test_an_unknown_address_gets_a_real_page(phone):
    page = phone("/g/nope/")
    expect(page.get_by_role("heading", name="Not in this deck")).to_be_visible()
    assert_well_made(page)
