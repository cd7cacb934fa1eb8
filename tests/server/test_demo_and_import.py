import json
import re

from .conftest import refusal


def test_demo_adds_a_group_with_games_and_prints_its_link(kings):
    path = re.search(r"^Open: http://[^/]+(/g/.*)$", kings.do("demo"), re.MULTILINE)[1]
    assert path != kings.start().group_path
    assert "Grandma Jo" in kings.get(f"{path}history/").text


def write_sheet(kings):
    (kings.folder / "sheet.csv").write_text("Hand,Alex,Émile\n1,0,15\n2,22,0\n", "utf-8")


def test_a_dry_run_needs_and_makes_no_database(fresh):
    write_sheet(fresh)
    done = fresh.run(
        "import", "sheet.csv", "--dry-run", "--json", DATABASE_URL="unusable", PYTHONIOENCODING="ascii"
    )
    assert json.loads(done.stdout)["games"][0]["totals"] == {"Alex": 22, "Émile": 15}
    assert not fresh.data.exists()


def test_an_import_before_the_first_start_goes_to_the_home_group(fresh):
    write_sheet(fresh)
    fresh.do("import", "sheet.csv")
    assert "Émile" in fresh.start().get(f"{fresh.group_path}history/").text


def test_a_hosted_import_must_name_its_group(fresh):
    write_sheet(fresh)
    assert "--group" in refusal(fresh.run("import", "sheet.csv", DATABASE_URL="sqlite:///hosted.sqlite3"))
