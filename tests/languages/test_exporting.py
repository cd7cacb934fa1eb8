"""An exported file is the same in every language."""

import io
import re
from zipfile import ZipFile

import pytest
from django.utils import translation
from django.utils.translation import gettext

from scorekeeper.exporting.english import in_english
from scorekeeper.rules.house_rules import HouseRules
from tests import table
from tests.importing.samples import store
from tests.old_group import game_facts

GROUP_ROUTES = ["group_export", "group_csv", "group_xlsx"]


def download(client, address, language):
    """Return a file's name and bytes. A workbook is unpacked, without the time at which it was made."""
    response = client.get(address, headers={"Accept-Language": language})
    data = response.getvalue()
    if address.endswith("xlsx"):
        with ZipFile(io.BytesIO(data)) as book:
            data = b"".join(name.encode() + book.read(name) for name in book.namelist())
        data = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]{8}Z", b"", data)
    return response["Content-Disposition"], data


@pytest.mark.parametrize("route", [*GROUP_ROUTES, "game_export", "game_csv", "game_xlsx"])
def test_a_file_is_the_same_for_every_phone(client, old_group, route):
    for owner in [old_group] if route in GROUP_ROUTES else old_group.games.filter(deleted_at=None):
        english, *others = (download(client, table.url(route, owner), each) for each in ("en", "es", "de"))
        assert others == [english, english]


@pytest.mark.parametrize("route", GROUP_ROUTES)
def test_words_that_pages_share_are_written_in_english(client, old_group, monkeypatch, route):
    monkeypatch.setattr(HouseRules, "to_text", lambda rules: gettext("Undated game"))
    monkeypatch.setattr(HouseRules, "wild", lambda rules, hand: gettext("Undated game"))
    _, data = download(client, table.url(route, old_group), "de")
    assert (b"Undated game" in data, b"Spiel ohne Datum" in data) == (True, False)


@pytest.mark.parametrize("route", GROUP_ROUTES)
def test_a_german_phone_reads_a_spanish_phones_export(client, old_group, empty_group, route):
    data = client.get(table.url(route, old_group), headers={"Accept-Language": "es"}).getvalue()
    with translation.override("de"):
        store(empty_group, data)
    assert game_facts(empty_group, cards=False) == game_facts(old_group, cards=False)


def test_a_download_that_is_left_half_way_leaves_the_language_alone():
    @in_english
    def write():
        while True:
            yield translation.get_language().encode()

    with translation.override("de"):
        pieces = write()
        assert (next(pieces), translation.get_language()) == (b"en", "de")
