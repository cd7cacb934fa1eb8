"""The import page, as a browser without JavaScript uses it."""

import io
import json
import re
from dataclasses import replace
from datetime import date
from html.parser import HTMLParser

import pytest
from django.db import DatabaseError

from scorekeeper.actions import importing
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.importing.plan import plan_import
from scorekeeper.models import Group, Score
from scorekeeper.queries import sheet_of, undo_and_redo
from scorekeeper.rules import STANDARD
from tests import table

from .samples import HANDS, NAMES, SHEETS, as_csv, as_xlsx, read, sheet_rows, store, with_edits

CLEAN = (SHEETS / "clean.csv").read_bytes()
MANY = "".join(f"Hand,Al,Jo\n1,0,{2 + n % 20}\n2,{2 + n // 20},0\n" for n in range(250)).encode()


class PageFields(HTMLParser):
    """What a browser would send from a page's form, untouched."""

    def __init__(self, response):
        super().__init__()
        self.fields, self.select = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "select":
            self.select = has["name"]
        elif tag == "option" and "selected" in has:
            self.fields[self.select] = [has["value"]]
        elif tag == "input" and (has.get("type") not in ("radio", "checkbox") or "checked" in has):
            self.fields.setdefault(has["name"], []).append(has.get("value", "on"))


@pytest.fixture
def upload(client, group):
    def send(data):
        file = io.BytesIO(data)
        file.name = "scores.csv"
        return client.post(table.url("import", group), {"file": file})

    return send


@pytest.fixture
def send(client, group):
    return lambda page, **changes: client.post(table.url("import", group), PageFields(page).fields | changes)


@pytest.mark.parametrize("data", [CLEAN, as_xlsx({"Sheet1": sheet_rows()})], ids=["csv", "xlsx"])
def test_nothing_is_stored_until_the_preview_is_confirmed(group, upload, send, data):
    preview = upload(data)
    assert "Import 1 game" in preview.text
    assert (group.games.count(), group.players.count()) == (0, 0)
    assert send(preview, confirm="", day="2020-02-29").url == table.url("history", group)
    game = group.games.get()
    assert table.totals(game) == {"Alex": 380, "Sam": 359, "Zoë": 395, "Lee, Jr.": 228}
    assert (game.played_on, game.finished, game.stopped) == (date(2020, 2, 29), True, False)
    assert list(game.seats.order_by("position").values_list("number", flat=True)) == [1, 2, 3, 4]


def test_confirming_twice_or_importing_again_adds_nothing(group, upload, send):
    preview = upload(CLEAN)
    send(preview, confirm="", name=["Alexandra", *NAMES[1:]])
    send(preview, confirm="", day="2021-01-01")
    again = upload(CLEAN)
    assert "1 game in this file is already here." in again.text
    assert 'name="confirm"' not in again.text
    assert (group.games.count(), group.players.count()) == (1, 4)


def test_two_imports_planned_at_once_add_one_game(group):
    first, second = (plan_import(group, read(CLEAN)) for _ in range(2))
    assert (list(first.carry_out()), list(second.carry_out())) == ([1], [])


def test_the_same_game_from_another_file_or_from_the_app_is_known(group):
    table.play(table.start(group, NAMES[::-1]), *(hand[::-1] for hand in HANDS))
    for sheet in SHEETS.glob("*.csv"):
        assert len(store(group, sheet.read_bytes(), accept=True).known) == 1
    assert len(store(group, with_edits(sheet_rows(), B2=51, B3=48)).differing) == 1
    assert len(store(group, sheet_rows(hands=HANDS[::-1])).new) == 1


def test_a_deleted_game_stays_deleted_unless_asked_for(group, upload, send):
    store(group, CLEAN)
    set_deleted(group.games.get(), table.new_request_key(), True)
    preview = upload(CLEAN)
    assert "was deleted from this group" in preview.text
    send(send(preview, deleted_too="on"), confirm="")
    assert group.games.filter(deleted_at=None).count() == 1


def test_names_are_matched_to_the_roster_and_can_be_changed(group, upload, send):
    sam, alexander = get_or_add_player(group, "SAM"), get_or_add_player(group, "Alexander")
    preview = upload(CLEAN)
    assert [(row["match"], row["similar"]) for row in preview.context["names"][:3]] == [
        (None, "Alexander"),
        ("SAM", False),
        (None, ""),
    ]
    send(preview, confirm="", name=["Alexander", *NAMES[1:]])
    assert (sam.seats.count(), alexander.seats.count(), group.players.count()) == (1, 1, 4)


@pytest.mark.parametrize(
    "change", [{"rules": "Crazy Rummy"}, {"plays": NAMES[1:]}, {"name": ["Sam", *NAMES[1:]]}], ids=str
)
def test_a_change_to_the_reading_is_shown_before_it_is_stored(group, upload, send, change):
    assert "Nothing is saved yet" in send(upload(CLEAN), confirm="", **change).text
    assert not group.games.exists()


def test_a_faulty_cell_is_corrected_in_the_preview(group, upload, send):
    preview = upload(as_csv(with_edits(sheet_rows(), C4="2O")))
    assert (preview.status_code, PageFields(preview).fields["address"]) == (422, ["C4"])
    assert send(preview, confirm="").status_code == 422
    send(send(preview, cell="20"), confirm="")
    assert table.totals(group.games.get())["Sam"] == 359


def answer(send, page):
    """Say yes to the question that the page asks."""
    return send(
        page, accepted=[*PageFields(page).fields.get("accepted", []), page.context["question"]["key"]]
    )


def test_a_question_holds_the_import_back_until_it_is_answered(group, upload, send):
    preview = upload((SHEETS / "wrong-total.csv").read_bytes())
    assert "written as 369" in preview.text
    assert (send(preview, confirm="").status_code, group.games.count()) == (200, 0)
    assert send(answer(send, preview), confirm="").status_code == 302


def test_questions_come_one_at_a_time_and_before_the_cells(group, upload, send):
    page = upload(b"Sundays\nDate,Al,Jo,Di,Pot\n03/04/2020,214,305,177,4\n")
    assert page.text.index("Who played?") < page.text.index("Your cells")
    assert (PageFields(page).fields["plays"], "Which game" in page.text) == (["Al", "Jo", "Di"], False)
    assert "Who played?" in send(page).text
    page = send(page, names_answered="")
    assert "Which game is this?" in page.text
    page = send(page, rules="Five Crowns")
    assert "Is “03/04/2020” in April or March?" in page.text
    send(send(page, dates="month-first"), confirm="")
    game = group.games.get()
    assert (game.played_on, game.house_rules.name) == (date(2020, 3, 4), "Five Crowns")
    assert table.totals(game) == {"Al": 214, "Jo": 305, "Di": 177}


def test_the_games_to_take_are_ticked(group, upload, send):
    page = upload((SHEETS / "misread" / "keepscore-mixed.csv").read_bytes())
    assert PageFields(page).fields["ticked_game"] == ["Kings"]
    page = send(send(page, games_answered=""), names_answered="")
    assert "This game has 2 hands" in page.text
    send(answer(send, page), confirm="")
    assert table.totals(group.games.get())["Osvald"] == 231


def test_htmx_gets_the_preview_without_the_file(client, group, upload):
    fields = PageFields(upload(CLEAN)).fields
    part = client.post(table.url("import", group), fields, headers={"HX-Request": "true"}).text
    assert ("Import 1 game" in part, 'name="upload"' in part, "<html" in part) == (True, False, False)


def test_an_ambiguous_date_must_be_settled(group, upload, send):
    preview = upload(b"03/04/2026\n" + CLEAN)
    assert 'name="dates" value="month-first"' in preview.text
    send(preview, confirm="")
    assert not group.games.exists()
    send(send(preview, dates="month-first"), confirm="")
    assert group.games.get().played_on == date(2026, 3, 4)


def test_pasted_cells_stay_on_the_page_and_an_unfinished_game_is_stopped(client, group, send):
    cells = "Al\t<b>Jo</b>\r\n0\t5\r\n7\tout"
    preview = client.post(table.url("import", group), {"pasted": cells})
    assert "Al\t&lt;b&gt;Jo&lt;/b&gt;" in preview.text
    assert "<b>" not in preview.text
    send(preview, pasted=cells, confirm="")
    assert group.games.get().stopped


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose a file"),
        ({"upload": "tAAAA:forged"}, "out of date"),
        ({"pasted": "Al,Jo\n0,5", "day": "soon"}, "Write the date like"),
        (
            {
                "pasted": "only\0 words",
                "encoding": "rot13",
                "rules": "?",
                "address": "ZZZZZ9",
                "cell": "1",
                "was": "",
            },
            "No scores",
        ),
    ],
)
def test_a_broken_request_gets_a_message(client, group, fields, message):
    response = client.post(table.url("import", group), fields)
    assert (response.status_code, message in response.text) == (422, True)


def test_a_game_corrected_in_the_preview_or_in_its_file_is_known_and_can_be_updated(group, upload, send):
    slip = as_csv(with_edits(sheet_rows(), B2=131))
    send(send(upload(slip), cell="48"), confirm="")
    again = answer(send, upload(slip)).text
    assert "Update 1 game from the file" in again
    assert re.search(r"Stored</b>[^<]*Alex 380.*File</b>[^<]*Alex 463", again, re.DOTALL)
    preview = upload(as_csv(with_edits(sheet_rows(), B2=38)))
    assert "Import 1 game" not in preview.text
    send(preview, confirm="update")
    assert table.totals(group.games.get())["Alex"] == 370
    send(answer(send, upload(slip)), confirm="add")
    assert group.games.count() == 2


def test_an_update_adds_further_hands_keeps_the_dealer_and_can_be_undone(group):
    game = table.play(table.start(group, NAMES[::-1], dealer=1), *(hand[::-1] for hand in HANDS[:4]))
    store(group, CLEAN, changed="update")
    sheet = sheet_of(group.games.get())
    assert (sheet.finished, sheet.seats[0].name, sheet.dealer(5).name) == (True, NAMES[-1], "Zoë")
    assert undo_and_redo(game)[0].description == "Updated from a file"


@pytest.mark.parametrize("from_file", [True, False])
def test_importing_a_deleted_game_and_restoring_it_leaves_one(group, from_file):
    store(group, CLEAN) if from_file else table.play(table.start(group, NAMES), *HANDS)
    game = set_deleted(group.games.get(), table.new_request_key(), True)
    store(group, CLEAN, deleted_too=True)
    set_deleted(game, table.new_request_key(), False)
    assert group.games.get().deleted_at is None


@pytest.mark.parametrize("written", ["0023-12-25", "2204-01-05", "14/08/68"])
def test_an_impossible_date_is_questioned_in_the_file_and_in_the_form(group, upload, send, written):
    preview = upload(f"Date,{written}\n".encode() + CLEAN)
    for day in ("", "0023-12-25", "2999-01-01"):
        assert "When was it played?" in send(preview, confirm="", day=day).text
    send(send(preview, day="1968-08-14"), confirm="")
    assert group.games.get().played_on == date(1968, 8, 14)


@pytest.mark.parametrize("route", ["group_export", "group_csv", "group_xlsx"])
def test_an_export_with_an_impossible_date_still_opens(client, game, empty_group, route):
    game.group.games.update(played_on=date(23, 12, 25))
    plan = store(empty_group, client.get(table.url(route, game.group)).getvalue())
    assert (empty_group.games.get().played_on.year, "Check the year" in str(plan.reading.remarks[0])) == (
        23,
        True,
    )


def test_the_date_and_names_are_kept_while_a_slip_is_mended(group, upload, send):
    slip = send(upload(CLEAN), day="2020-02-29", name=["Al", "Al", "Zo", NAMES[3]])
    names = PageFields(slip).fields["name"]
    send(send(slip, name=[names[0], "Sammy", *names[2:]]), confirm="")
    game = group.games.get()
    assert (game.played_on, list(table.totals(game))) == (date(2020, 2, 29), ["Al", "Sammy", "Zo", NAMES[3]])


def test_names_are_suggested_but_for_accents_and_remembered(group, upload, send):
    get_or_add_player(group, "Zoë")
    preview = upload(b"Gran,zoe\n0,5\n7,0")
    assert ("Who played?" in preview.text, PageFields(preview).fields["name"]) == (True, ["", "Zoë"])
    send(send(preview, names_answered="", name=["Josephine", "Zoë"]), confirm="")
    send(upload(b"gran,Zoe\n0,15\n27,0"), confirm="")
    assert (group.games.count(), group.players.count()) == (2, 2)
    assert PageFields(upload(b"Zoe,Zo\xc3\xab\n0,5\n7,0")).fields["name"] == ["", ""]


def test_a_double_tap_reports_the_same_twice(client, group, upload, send):
    preview = upload(as_csv([*sheet_rows(), *sheet_rows(hands=HANDS[::-1])]))
    for _ in range(2):
        assert "Imported 2 games. You" in client.get(send(preview, confirm="").url).text
    assert group.games.count() == 2


def test_every_game_and_cell_can_be_seen_and_roles_last_from_page_to_page(upload, send):
    last = send(send(upload(MANY), **{"role:1": "name"}), turn_games="10", turn_cells="15")
    assert (last.context["games_page"].end_index(), 'aria-label="Row 750"' in last.text) == (250, True)
    assert PageFields(last).fields["role:1"] == ["name"]


@pytest.mark.parametrize(("data", "is_open"), [(CLEAN, False), ("only wörds".encode(), True)])
def test_the_menus_are_folded_away_unless_reading_went_wrong(upload, data, is_open):
    page = upload(data).text
    assert ('name="separator"' in page, 'name="encoding"' in page) == (True, True)
    assert ('id="how-read" open' in page) == is_open


def test_pasted_cells_have_no_encoding_to_choose(client, group):
    page = client.post(table.url("import", group), {"pasted": "only words"}).text
    assert ('name="separator"' in page, 'name="encoding"' in page) == (True, False)


def test_the_preview_counts_what_holds_the_import_back(upload, send):
    preview = upload(as_csv([["03/04/2026"], *sheet_rows(), [], *with_edits(sheet_rows(), C4="2O")]))
    assert "1 to&nbsp;answer" in preview.text
    assert "1 to put right" in send(preview, dates="day-first").text
    assert "to put right" not in send(preview, dates="day-first", skip_faulty="on").text


def test_a_sheet_whose_game_was_corrected_here_can_be_added_as_new_once(group):
    sheet = [["2020-02-29"], *sheet_rows()]
    store(group, sheet)
    table.correct_hand(group.games.get(), 1, [38, 35, 38, 0])
    for _ in range(2):
        store(group, sheet, changed="add")
    assert [table.totals(game)["Alex"] for game in group.games.order_by("pk")] == [370, 380]


def test_scores_that_two_players_have_swapped_are_a_difference(client, group):
    game = table.play(table.start(group, ["Al", "Jo"]), [0, 10])
    export = client.get(table.url("game_export", game)).content
    table.correct_hand(game, 1, [10, 0])
    store(group, export, changed="update")
    assert table.totals(group.games.get()) == {"Al": 0, "Jo": 10}


def test_sheets_imported_by_the_first_release_keep_their_ids():
    """The ids are those that it gave. It left the second game of an evening undated."""
    assert str(read(CLEAN).games[0].uid) == "3e12f321-d96b-518e-9411-0bb48dd16c36"
    games = read((SHEETS / "misread" / "date-once.csv").read_bytes()).games
    assert str(games[1].former_uid) == "c6ece874-f05c-56f3-bc6b-f4757f5046bc"


def test_a_long_import_shows_its_progress_uncompressed(client, group, upload):
    fields = PageFields(upload(MANY)).fields | {"confirm": ""}
    response = client.post(table.url("import", group), fields, headers={"Accept-Encoding": "gzip"})
    steps = [piece.decode() for piece in response.streaming_content]
    assert "Saving 200 of 250 games" in steps[3]
    assert "Imported 250 games." in steps[-2]
    assert group.games.count() == 250


def test_a_failure_part_way_stores_nothing(group, upload, send, monkeypatch):
    def store_only_a_full_batch(games, real=importing.store_batch):
        real(games)
        if len(games) < 100:
            raise DatabaseError

    monkeypatch.setattr(importing, "store_batch", store_only_a_full_batch)
    assert b"Nothing was imported" in send(upload(MANY), confirm="").getvalue()
    assert (group.games.count(), group.players.count(), Score.objects.count()) == (0, 0, 0)


def test_a_browser_that_goes_away_leaves_nothing(transactional_db, client, group, upload, send):
    response = send(upload(MANY), confirm="")
    assert any(b"Saving 200" in piece for piece in response.streaming_content)
    response.close()
    assert not Group.objects.get().games.exists()


def test_a_preview_takes_no_more_queries_for_more_games(group, upload, django_assert_max_num_queries):
    store(group, MANY)
    with django_assert_max_num_queries(10):
        assert "250 games in this file are already here." in upload(MANY).text


def test_the_preview_offers_the_groups_saved_sets(group, upload, send):
    save_rules(group, replace(STANDARD, joker_value=50, saved_as="Lake House rules"))
    preview = upload(CLEAN)
    assert '<option value="Lake House rules"' in preview.text
    send(send(preview, rules="Lake House rules"), confirm="")
    assert (group.games.get().house_rules.name, group.games.get().rules["joker_value"]) == (
        "Lake House rules",
        50,
    )


def test_a_file_with_nothing_new_but_a_rule_set_can_be_imported(group, upload, send):
    rules = {"rules_name": "Ours", "rules": STANDARD.to_dict() | {"joker_value": 50}}
    preview = upload(json.dumps({"format": 1, "rule_sets": [rules], "games": []}).encode())
    assert "Import 1 rule set" in preview.text
    send(preview, confirm="")
    assert group.saved_rules.get().house_rules.joker_value == 50


def test_the_preview_says_when_the_file_has_further_hands(game, upload):
    table.play(game, [0, 5, 9, 12])
    hands = [
        {"number": number, "scores": dict(zip(table.FOUR, [0, 5, 9, 12], strict=True))} for number in (1, 2)
    ]
    longer = {"id": str(game.uid), "players": table.FOUR, "hands": hands}
    preview = upload(json.dumps({"format": 1, "games": [longer]}).encode())
    assert "The file has further hands for 1 game" in preview.text
    assert "other scores" not in preview.text
