"""The full rules are folded, and open for a link or for printing."""

import pytest
from playwright.sync_api import expect

RESHUFFLE = "Shuffle the cards under it"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_link_opens_its_section_alone(phone, scripts):
    page = phone("/rules/", java_script_enabled=scripts)
    expect(page.locator(".chapter:visible")).to_have_count(0)
    link = page.get_by_role("navigation", name="Contents").get_by_role("link", name="When the deck runs out")
    heading = page.get_by_role("heading", name="When the deck runs out")
    for _again in range(2):
        link.click()
        expect(page.get_by_text(RESHUFFLE)).to_be_in_viewport(ratio=1)
        expect(heading).to_be_in_viewport(ratio=1)
        expect(page.locator(".chapter:visible")).to_have_count(1)
        heading.click()
        expect(page.get_by_text(RESHUFFLE)).to_be_hidden()


def test_an_address_opens_its_section(phone):
    expect(phone("/rules/#reshuffling").get_by_text(RESHUFFLE)).to_be_in_viewport(ratio=1)


def test_printing_unfolds_everything_and_folds_it_again(phone):
    page = phone("/rules/#sets")
    page.evaluate("""addEventListener("beforeprint", () => {
      window.foldedInPrint = document.querySelectorAll(".chapters details:not([open])").length;
    })""")
    page.pdf()
    assert page.evaluate("foldedInPrint") == 0
    expect(page.locator(".chapter:visible")).to_have_id("sets")


def test_printing_shows_everything_without_scripts(phone):
    page = phone("/rules/", java_script_enabled=False)
    page.emulate_media(media="print")
    expect(page.locator(".step:visible")).to_have_count(5)
    expect(page.locator(".chapter:visible")).to_have_count(page.locator(".chapter").count())
