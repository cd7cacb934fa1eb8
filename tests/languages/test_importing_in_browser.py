import pytest
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from tests import table
from tests.browser.checks import assert_well_made
from tests.browser.playing import tap
from tests.importing.samples import as_csv, sheet_rows, with_edits
from tests.importing.test_in_browser import SIX


@pytest.mark.parametrize(
    ("language", "day", "confirm", "done"),
    [
        ("es", "3 de abril de 2026", "Importar 2 partidas", "Importaste 2 partidas."),
        ("de", "3. April 2026", "2 Spiele importieren", "2 Spiele importiert."),
    ],
    ids=["es", "de"],
)
def test_every_step_of_an_import_fits_a_small_phone(phone, group, language, day, confirm, done):
    def check(text):
        expect(page.get_by_text(text).first).to_be_visible()
        assert_well_made(page)

    page = phone(table.url("import", group), locale=language)
    with translation.override(language):
        check(gettext("From a file"))
        data = as_csv([*SIX, [], *with_edits(sheet_rows(), C4="2O")])
        page.locator("#file").set_input_files({"name": "scores.csv", "mimeType": "text/csv", "buffer": data})
        tap(page, gettext("Preview file"))
        for answer in (gettext("These are the players"), day, gettext("Yes, go on")):
            check(answer)
            tap(page, answer)
        expect(page.locator(".question")).to_have_count(0)
        check(gettext("To put right"))
        cell = page.get_by_label(gettext("Cell %(address)s") % {"address": "C9"})
        cell.fill("20")
        cell.press("Enter")
        page.get_by_text(gettext("Change how it is read")).click()
        check(confirm)
        tap(page, confirm)
        expect(page.get_by_text(done)).to_be_visible()
        page.goto(table.url("take_back_import", group, group.imports.get().pk))
        check(gettext("Take it back"))
