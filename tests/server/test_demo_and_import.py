import json
import re

from .conftest import refusal


def test_demo_adds_a_group_with_games_and_prints_its_link(kings):
    path = re.search(r"^Open: http://[^/]+(/g/.*)$", kings.do("demo"), re.MULTILINE)[1]
    assert path != kings.start().group_path
    assert "Grandma Jo" in kings.get(f"{path}history/").text


def write_sheet(kings):
    (kings.folder / "sheet.csv").write_text("Hand,Alex,Émile\n1,0,15\n2,22,0\n", "utf-8")


def test_a_dry_run_needs_and_makes_no_database(new_install):
    write_sheet(new_install)
    done = new_install.run(
        "import", "sheet.csv", "--dry-run", "--json", DATABASE_URL="unusable", PYTHONIOENCODING="ascii"
    )
    assert json.loads(done.stdout)["games"][0]["totals"] == {"Alex": 22, "Émile": 15}
    assert not new_install.data.exists()


def test_an_import_before_the_first_start_goes_to_the_home_group(new_install):
    write_sheet(new_install)
    new_install.do("import", "sheet.csv")
    assert "Émile" in new_install.start().get(f"{new_install.group_path}history/").text


def test_a_hosted_import_must_name_its_group(new_install):
    write_sheet(new_install)
    assert "--group" in refusal(
        new_install.run("import", "sheet.csv", DATABASE_URL="sqlite:///hosted.sqlite3")
    )
