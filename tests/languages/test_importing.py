"""The importer speaks the reader's language. What it reads and stores does not depend on it."""

from datetime import date

import pytest
from django.utils import translation
from django.utils.translation import gettext

from scorekeeper.actions.groups import create_group
from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.stored import records_of, roster_of
from scorekeeper.importing.choices import ROLES
from scorekeeper.importing.limits import MAX_ROWS
from scorekeeper.importing.reading import Severity
from tests import table
from tests.importing.samples import SHEETS, as_csv, read, sheet_rows, store, with_edits
from tests.importing.test_importing import MANY, PageFields

FILES = {path.name: path.read_bytes() for path in sorted(SHEETS.rglob("*.*")) if path.stem != "expected"}
FILES["no-name.csv"] = as_csv(sheet_rows(names=["Alex", "Sam", "", "Lee"]))
WRONG_TOTAL = FILES["wrong-total.csv"].decode()


@pytest.fixture
def post(client, group):
    """Send pasted cells, or a preview's form, from a phone in some language."""

    def send(language, cells, page=None, **changes):
        fields = (PageFields(page).fields if page else {}) | {"pasted": cells} | changes
        return client.post(table.url("import", group), fields, headers={"Accept-Language": language})

    return send


def result_of_importing(data, language):
    """Return where a file draws remarks, and all that importing it stores."""
    with translation.override(language):
        reading, group = read(data, accept=True), create_group(language).group
        if reading.ready:
            store(group, data, accept=True)
        questions = [question.topic for question in read(data).questions]
    remarks = [(each.severity, each.topic, each.cell) for each in reading.remarks]
    games = b"".join(write_json(records_of(group), roster_of(group)))
    return questions, remarks, games, list(group.imports.values("layouts", "extras"))


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_asked_about_and_stored_alike_in_every_language(db, name):
    english = result_of_importing(FILES[name], "en")
    _, remarks, _, imports = english
    assert imports or Severity.PROBLEM in (severity for severity, *_ in remarks)
    assert result_of_importing(FILES[name], "es") == result_of_importing(FILES[name], "de") == english


def test_a_question_is_asked_and_answered_in_german(client, group, post):
    page = post("de", WRONG_TOTAL)
    assert "Als Summe von Sam steht da 369, aber die Runden ergeben 359." in page.text
    page = post("de", WRONG_TOTAL, page, accepted=page.context["question"]["key"])
    assert "1 Spiel importieren" in page.text
    history = client.get(post("de", WRONG_TOTAL, page, confirm="").url, headers={"Accept-Language": "de"})
    assert "1 Spiel importiert." in history.text
    assert table.totals(group.games.get())["Sam"] == 359


def test_a_yes_in_another_language_is_asked_for_again(group, post):
    page = post("de", WRONG_TOTAL)
    page = post("de", WRONG_TOTAL, page, accepted=page.context["question"]["key"])
    page = post("es", WRONG_TOTAL, page, confirm="")
    assert ("¿Están bien las manos?" in page.text, group.games.count()) == (True, 0)
    page = post("es", WRONG_TOTAL, page, accepted=page.context["question"]["key"])
    post("es", WRONG_TOTAL, page, confirm="")
    assert table.totals(group.games.get())["Sam"] == 359


def test_a_role_that_was_given_in_german_is_remembered_in_spanish(group, post):
    cells = "Date,Al,Jo,Di\n2020-04-13,214,305,177"
    page = post("de", cells, **{"role:D": "passed"})
    assert page.context["grid"]["options"].keys() == ROLES.keys()
    page = post("de", cells, page, names_answered="")
    post("de", cells, page, confirm="")
    cells = "Date,Al,Jo,Di\n2020-04-20,190,260,301"
    post("es", cells, post("es", cells), confirm="")
    assert table.totals(group.games.get(played_on="2020-04-20")) == {"Al": 190, "Jo": 260}


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("es", ["¿«03/04/2020» es en abril o en marzo?", "3 de abril de 2020"]),
        ("de", ["Liegt „03/04/2020“ im April oder im März?", "3. April 2020"]),
    ],
)
def test_dates_are_spelled_in_the_readers_language(post, language, texts):
    page = post(language, as_csv([["03/04/2020"], *sheet_rows()]).decode())
    assert [text for text in texts if text not in page.text] == []


@pytest.mark.parametrize("language", ["es", "de"])
def test_the_examples_that_messages_give_can_be_read(language):
    with translation.override(language):
        advice = gettext("%(text)s is not a whole date, such as 14 August 2026.")
        day = advice[advice.index("14") : -1]
        [game] = read([["Date", day], *with_edits(sheet_rows(), E2="out")], accept=True).games
    assert game.played_on == date(2026, 8, 14)


def test_a_limit_is_stated_with_the_readers_digits(post):
    assert "Diese Datei hat mehr als 150.000 Zeilen." in post("de", "1\n" * (MAX_ROWS + 2)).text


def test_a_long_import_reports_in_the_readers_language(client, group, post):
    page = post("de", MANY.decode())
    while question := page.context["question"]:
        page = post(
            "de",
            MANY.decode(),
            page,
            accepted=[*PageFields(page).fields.get("accepted", []), question["key"]],
        )
    assert "250 Spiele importiert." in post("de", MANY.decode(), page, confirm="").getvalue().decode()


def test_pasted_cells_are_named_in_the_language_of_whoever_looks(client, group, post):
    cells = FILES["clean.csv"].decode()
    post("de", cells, post("de", cells), confirm="")
    address = table.url("take_back_import", group, group.imports.get().pk)
    assert "<h2>Celdas pegadas</h2>" in client.get(address, headers={"Accept-Language": "es"}).text
