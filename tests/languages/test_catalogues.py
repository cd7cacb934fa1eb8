"""`make lint`'s check of the catalogues, and text that was never marked."""

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from kingsapp.translating import __main__ as translating
from tests.process import CHECKOUT

from .unmarked import unmarked_words

GREETING = "Hello, <b>%(name)s</b>"
HANDS = ("One hand", "%(count)s hands")


@pytest.fixture
def check(tmp_path, monkeypatch):
    """A function that stores these translations, compiles them, and returns what lint finds for `marked`."""
    source = tmp_path / "de/LC_MESSAGES/django.po"
    source.parent.mkdir(parents=True)

    def run(messages, **options):
        found = Catalog()
        for message in messages:
            found.add(message, locations=[("templates/home.html", 1)])
        monkeypatch.setattr(translating, "marked_messages", lambda: found)
        return translating.main(tmp_path, **options)

    def store_and_check(translations, marked=None):
        catalogue = Catalog("de")
        for message, translation in translations.items():
            catalogue.add(message, translation)
        with source.open("wb") as file:
            write_po(file, catalogue)
        run(translations, check=False)
        return run(marked or translations, check=True)

    return store_and_check


def test_whole_and_compiled_translations_pass(check):
    assert check({GREETING: "Hallo, <b>%(name)s</b>", HANDS: ("%(count)s Runde", "%(count)s Runden")}) == []


@pytest.mark.parametrize("translations", [{GREETING: ""}, {HANDS: ("Eine Runde", "")}])
def test_a_missing_translation_fails(check, translations):
    [problem] = check(translations)
    assert problem.startswith("de: no translation")


@pytest.mark.parametrize(
    "translation", ["Hallo, <b>%(nom)s</b>", "Hallo, <b></b>", "Hallo, %(name)s", "100 % <b>%(name)s</b>"]
)
def test_other_placeholders_or_markup_fail(check, translation):
    [problem] = check({GREETING: translation})
    assert problem.startswith("de: other placeholders")


def test_only_a_singular_may_leave_out_its_count(check):
    assert check({HANDS: ("Eine Runde", "%(count)s Runden")}) == []
    [problem] = check({HANDS: ("Eine Runde", "Runden")})
    assert problem.startswith("de: other placeholders")


def test_a_straight_quote_fails(check):
    [problem] = check({"Tap “Undo”": 'Tippe auf "Rückgängig"'})
    assert problem.startswith("de: a straight quote")


def test_a_translation_of_a_message_that_has_gone_fails(check):
    problems = check({"Undo": "Rückgängig", "Old": "Alt"}, marked=["Undo"])
    assert "de: django.po is stale. Run `make messages`." in problems


def test_no_template_has_unmarked_words():
    assert unmarked_words('<p title="Close">{% translate "Undo" %} all</p>') == ["Close", "all"]
    found = {path: unmarked_words(path.read_text("utf-8")) for path in CHECKOUT.glob("templates/**/*.*")}
    assert {name: words for name, words in found.items() if words} == {}
