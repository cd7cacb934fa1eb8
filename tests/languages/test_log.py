"""Log entries are stored as data, and each reader gets them in their own language."""

import pytest
from django.utils import translation

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_rules
from scorekeeper.actions.proposals import save_or_propose
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.log.entries import Kind
from scorekeeper.log.wording import describe_entry
from scorekeeper.models import Change, GroupChange, Role
from scorekeeper.permissions import acting_as
from scorekeeper.queries import sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.rule_changes import with_hands
from tests.browser.checks import assert_well_made
from tests.changes import every_kind
from tests.posting import page_text
from tests.table import close, new_request_key, play, play_through, url
from tests.totals.games import MISDEAL, adjusting

GERMAN, SPANISH = {"Accept-Language": "de"}, {"Accept-Language": "es"}
AS_DATA = {"Accept": "application/json"}
LINES = {
    every_kind.score: [
        "Hand 1: Alex out, Sam 73",
        "Hand 1: Sam 73 → 37",
        "Undone. Hand 1: Sam 37 → 73",
        "Redone. Hand 1: Sam 73 → 37",
        "Hand 1: Sam 37 → 37 (+25 Misdeal)",
        "Hand 2 (nobody went out): Alex 5, Sam 9",
    ],
    every_kind.end: [
        "Rules: Lakeside",
        "The game has 9 hands",
        "Game paused",
        "Game resumed",
        "Hand 1: Alex out, Sam 5",
        "Hand 2: Alex 5, Sam out",
        "Game finished after hand 2",
        "Sam won the tie-break",
        "The win is shared",
        "Game resumed",
    ],
    every_kind.seat: [
        "Lee leaves",
        "Seat order: Jo, Alex, Sam",
        "Sam deals hand 1",
        "Hand 1: Jo out, Alex 5, Sam 9",
        "Sam leaves after hand 1",
        "Hand 2: Jo out, Alex 4",
        "Sam is back with 75 points",
        "Sam starts hand 3 with 1 point",
        "Priya joins at hand 3 with 40 points",
    ],
    every_kind.merge_two_seats: [
        "Hand 1: Alex out, Jo 5, Sammy 9",
        "Sammy leaves after hand 1",
        "Sam joins at hand 2 with 9 points",
        "Sammy and Sam are one player",
        "Sammy and Sam are two players again",
    ],
    every_kind.label: [
        "New title: “Lake”; New note; Date: 1 May 2024 → 2 June 2024",
        "Title: “Lake” → “100% <b>”; Note removed",
        "Title removed: “100% <b>”",
        "Left out of the statistics",
        "Counted in the statistics again",
        "Game deleted",
        "Game restored",
    ],
    every_kind.correct_totals: [
        "Sam 305 → 350; Jo removed, with a total of 200; Lee added, with a total of 0; "
        "Rules: Kings → Benny; Date: 1 May 2024 → 2 June 2024",
        "Seat order: Lee, Sam",
    ],
    every_kind.update_from_files: [
        "Date: 1 May 2024 → 2 June 2024",
        "Updated from a file",
        "Import taken back",
    ],
    every_kind.edit_players: [
        "Kim: renamed Kimberly, short name Kimmy, hidden, off the leaderboard, new colour, symbol K → KK",
        "Kimberly: short name Kimmy removed, no longer hidden, back on the leaderboard",
        "Kym merged into Kimberly",
        "Kimberly deleted",
    ],
    every_kind.edit_a_season: [
        "Season “Spring”: last day 1 May 2024 → 2 June 2024",
        "Season “Spring”: renamed “Summer”, first day 1 May 2024 → 2 June 2024",
        "Season “Summer” deleted",
    ],
    every_kind.edit_a_rule_set: [
        "Rule set “Cabin” changed",
        "Rule set “Cabin” renamed “Hut”",
        "Rule set “Hut” changed, and renamed “Barn”",
        "Rule set “Barn” deleted",
    ],
}


def lines_in(language, log):
    with translation.override(language):
        return [row.description for row in log.order_by("pk")]


def propose_a_penalty(game):
    game = close(play_through(game))
    with acting_as(Role.PLAYER):
        save_or_propose(game, new_request_key(), adjusting(sheet_of(game), 1, 2, MISDEAL))


@pytest.mark.parametrize("story", every_kind.STORIES)
def test_what_a_german_phone_did_is_read_in_each_language(group, story):
    with translation.override("de"):
        log = story(group)
    assert lines_in("en", log) == LINES[story]
    for lines in zip(*(lines_in(language, log) for language in ("en", "es", "de")), strict=True):
        assert len(set(lines)) == 3


def test_the_stories_make_every_kind_of_entry(group):
    for story in every_kind.STORIES:
        story(group)
    entries = [row.entry for table in (Change, GroupChange) for row in table.objects.all()]
    entries += [part for entry in entries for part in entry.get("changes", [])]
    assert {entry["kind"] for entry in entries} == set(Kind) - {Kind.TEXT}


def test_an_entry_holds_facts_and_no_sentence(game):
    change = play(game, [0, 5, 6, 7]).changes.get()
    assert (change.text, change.entry["kind"], change.entry["hand"]) == ("", "hand", 1)
    assert change.entry["scores"][0] == {"name": "Alex", "old": None, "new": {"points": 0}}


def test_rules_that_nobody_named_get_their_title_in_the_readers_language(game):
    with translation.override("es"):
        log = set_rules(game, new_request_key(), with_hands(STANDARD, 9)).changes
    assert lines_in("en", log) == ["Rules: Kings, 9 hands"]
    assert lines_in("de", log) == ["Regeln: Kings, 9 Runden"]


def test_a_kind_from_a_newer_release_is_still_listed():
    assert describe_entry({"kind": "shuffled"}) == "A change made by a newer release of Kings"


def test_the_log_has_the_readers_dates_and_keeps_typed_text_as_text(client, group):
    page = client.get(url("log", every_kind.label(group).instance), headers=SPANISH)
    assert "Fecha: 1 de mayo de 2024 → 2 de junio de 2024" in page.text
    assert "Título quitado: «100% &lt;b&gt;»" in page.text
    assert "La nota decía: Rain" in page.text


def test_phones_at_one_table_get_the_same_step_in_their_own_languages(client, game):
    play(game, [0, 5, 6, 7])
    for headers, start in [
        (GERMAN, "Runde 1: Alex aus"),
        (SPANISH, "Mano 1: Alex cerró"),
        ({}, "Hand 1: Alex out"),
    ]:
        data = client.get(url("game", game), headers=headers | AS_DATA).json()
        assert data["done"][0]["text"] == f"{start}, Sam 5, Jo 6, Lee 7"


def test_a_sentence_from_an_earlier_release_stays_as_written_even_when_it_is_undone(client, game):
    play(game, [0, 5, 6, 7]).changes.update(entry=None, text="Hand 1: 100% as written")
    client.post(
        url("step", game),
        {"step": "undo", "change": game.changes.get().pk, "request": new_request_key()},
        headers=SPANISH,
    )
    page = client.get(url("log", game), headers=GERMAN)
    assert "<s>Hand 1: 100% as written</s>" in page.text
    assert "Rückgängig gemacht. Hand 1: 100% as written" in page.text


def test_a_waiting_correction_is_shown_and_accepted_in_the_owners_language(client, group, game):
    propose_a_penalty(game)
    line = "Runde 1: Sam aus → aus (+25 Misdeal)"
    assert client.get(url("game", game), headers=GERMAN | AS_DATA).json()["proposed"] == [line]
    assert line in page_text(client.get(url("changes", group), headers=GERMAN))
    answer = {"proposal": game.proposals.get().pk, "accept": ""}
    page = client.post(url("settle_proposal", group), answer, headers=GERMAN, follow=True)
    assert f"Angenommen. {line}" in page_text(page)


def test_a_refusal_names_the_newer_change_in_the_readers_language(client, game):
    first = play(game, [0, 5, 6, 7], [1, 0, 2, 3]).changes.earliest("pk")
    fields = {"step": "undo", "change": first.pk, "request": new_request_key(), "back": url("log", game)}
    page = client.post(url("step", game), fields, headers=SPANISH, follow=True)
    assert "hay un cambio más reciente. Mano 2: Alex 1, Sam cerró, Jo 2, Lee 3." in page_text(page)


@pytest.mark.parametrize(("locale", "accept"), [("es", "Aceptar"), ("de", "Annehmen")])
def test_the_pages_fit_a_small_phone(phone, group, game, locale, accept):
    propose_a_penalty(game)
    labelled = every_kind.label(group).instance
    with acting_as(Role.PLAYER):
        edit_player(get_or_add_player(group, "Max"), "Maximilian", "Max", True)
    page = phone(url("changes", group), locale=locale)
    assert page.get_by_role("button", name=accept).is_visible()
    assert_well_made(page)
    assert_well_made(phone(url("log", labelled), locale=locale))
