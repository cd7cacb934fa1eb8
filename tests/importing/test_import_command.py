import json
from dataclasses import replace
from datetime import date
from importlib import import_module

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.queries import owner_key, watch_key
from scorekeeper.rules import STANDARD
from tests import table

from .samples import SHEETS, as_csv, sheet_rows, with_edits


@pytest.fixture
def kings_import(capsys, tmp_path, monkeypatch):
    """Return a function that runs the command, and gives its exit status, stdout and stderr.

    Its `group` stands in for the home group. Without one, asking for the home group fails the test.
    """
    command = import_module("kingsserver.management.commands.import")
    monkeypatch.setattr(command, "prepare_database", lambda: None)

    def run(content, *arguments, group=None):
        if isinstance(content, list):
            (tmp_path / "sheet.csv").write_bytes(as_csv(content))
        path = tmp_path / "sheet.csv" if isinstance(content, list) else SHEETS / content
        monkeypatch.setattr(command, "home_group", lambda: group or pytest.fail("No group"))
        try:
            call_command("import", str(path), *arguments)
        except CommandError as error:
            out, err = capsys.readouterr()
            return error.returncode, out, f"{err}{error}\n"
        return 0, *capsys.readouterr()

    return run


def test_a_dry_run_prints_json_alone_and_asks_on_stderr(kings_import):
    code, out, err = kings_import("wrong-total.csv", "--dry-run", "--json")
    assert json.loads(out)["games"][0]["totals"] == {"Alex": 380, "Sam": 359, "Zoë": 395, "Lee, Jr.": 228}
    assert (code, err.count("\n")) == (0, 1)
    assert err.startswith("Question: Cell C15: Sam’s total is written as 369")


def test_a_problem_names_its_cell_and_the_flag_that_mends_it(kings_import):
    rows = with_edits(sheet_rows(), C4="")
    code, out, err = kings_import(rows, "--dry-run", "--json")
    assert (code, out) == (1, "")
    assert "Cell C4: Sam has no score in hand 3. (--cell C4=VALUE or --blanks out|missing)" in err
    assert kings_import(rows, "--dry-run", "--cell", "C4=20")[::2] == (0, "")


def test_a_question_lets_a_dry_run_through_but_not_an_import(kings_import, group):
    rows = [["03/04/2026"], *sheet_rows()]
    code, out, err = kings_import(rows, "--dry-run", "--json")
    assert (code, json.loads(out)["games"][0]["date"], "--dates day-first|month-first" in err) == (
        0,
        "2026-04-03",
        True,
    )
    assert (kings_import(rows, group=group)[0], group.games.count()) == (1, 0)
    kings_import(rows, "--dates", "day-first", group=group)
    assert group.games.get().played_on == date(2026, 4, 3)


def test_a_second_import_adds_nothing(kings_import, group):
    assert "Imported 1 game.\nThe file has no date for 1 game" in kings_import("clean.csv", group=group)[1]
    assert "already here.\nThere was nothing new" in kings_import("clean.csv", group=group)[1]
    assert group.games.count() == 1


def test_the_choices_of_the_preview_are_flags(kings_import, group):
    flags = ["--name", "sam==Max", "--rules", "crazy-rummy", "--date", "2020-01-02", "--json"]
    _, out, _ = kings_import("clean.csv", *flags, "--group", f"http://kings.local{table.url('group', group)}")
    game = group.games.get()
    assert json.loads(out)["games"][0]["id"] == str(game.uid)
    assert (game.house_rules.name, game.played_on, table.totals(game)["=Max"]) == (
        "Crazy Rummy",
        date(2020, 1, 2),
        359,
    )


def test_a_group_is_found_by_its_typed_code_but_not_by_a_watch_link(kings_import, game):
    assert kings_import("clean.csv", "--group", watch_key(game))[::2] == (
        1,
        "No group here has that owner’s link or code.\n",
    )
    assert kings_import("clean.csv", "--group", owner_key(game.group).upper().replace("-", " "))[0] == 0


def test_a_missing_file_gets_one_sentence(kings_import):
    code, out, err = kings_import("nothing.csv", "--dry-run")
    assert (code, out, err.endswith("cannot be read: No such file or directory.\n")) == (1, "", True)


def test_rules_names_a_cousin_or_a_saved_set(kings_import, group):
    code, out, err = kings_import("misread/several-out.csv", "--rules", "Five Crowns", "--dry-run")
    assert (code, err, "11 hands, Five Crowns" in out) == (0, "", True)
    save_rules(group, replace(STANDARD, joker_value=50, saved_as="Lake House rules"))
    code, _, err = kings_import("clean.csv", "--rules", "Lake", group=group)
    assert (code, err.endswith("Three Thirteen, Lake House rules or group.\n")) == (1, True)
    assert kings_import("clean.csv", "--rules", "lake house rules", group=group)[0] == 0
    assert group.games.get().house_rules.name == "Lake House rules"


def test_an_impossible_date_given_by_flag_is_refused(kings_import, group):
    code, _, err = kings_import("clean.csv", "--date", "2999-01-01", group=group)
    assert (code, "That day has not come yet." in err, group.games.count()) == (1, True, 0)


def test_a_role_and_an_update_are_flags(kings_import, group):
    kings_import("clean.csv", group=group)
    rows = [[*row, 5] for row in with_edits(sheet_rows(), B2=38)]
    assert "--changed update" in kings_import(rows, "--role", "F=passed", group=group)[1]
    assert (
        "Updated 1 game." in kings_import(rows, "--role", "F=passed", "--changed", "update", group=group)[1]
    )
    assert table.totals(group.games.get())["Alex"] == 370


def test_a_question_names_its_cell_and_flag_and_accept_stores_what_a_dry_run_shows(kings_import, group):
    code, _, err = kings_import("misread/spare-numbers.csv", group=group)
    assert (code, group.games.count(), group.players.count()) == (1, 0, 0)
    assert "Cell F1: The numbers of “Pot £” do not look like a player’s" in err
    assert "(--name 'Pot £=Pot £' or --name 'Pot £=' or --accept)" in err
    shown = json.loads(kings_import("misread/spare-numbers.csv", "--dry-run", "--json")[1])["games"]
    assert kings_import("misread/spare-numbers.csv", "--accept", group=group)[0] == 0
    assert [table.totals(game) for game in group.games.order_by("pk")] == [game["totals"] for game in shown]


def test_accept_answers_no_problem(kings_import, group):
    assert (kings_import("misread/negative.csv", "--accept", group=group)[0], group.games.count()) == (1, 0)


def test_the_latest_import_can_be_taken_back(kings_import, group, capsys):
    kings_import("clean.csv", group=group)
    call_command("import", "--take-back")
    assert "“clean.csv” was taken back" in capsys.readouterr().out
    assert group.games.get().deleted_at
    with pytest.raises(CommandError, match="no import to take back"):
        call_command("import", "--take-back")
