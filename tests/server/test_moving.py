import json

from django.apps import apps

from .conftest import add_household, contents

REDO = "from tests.server import household; household.redo_the_late_arrival('The Lake House')"


def test_groups_move_whole_into_a_server_that_has_its_own(kings, either_database):
    add_household(kings, "The Lake House")
    add_household(either_database, "Already here", is_home=True)
    home, server = contents(kings), contents(either_database)
    kings.do("backup", backup := kings.folder / "home")

    assert either_database.do("adopt", backup) == "Added Our table.\nAdded The Lake House.\n"
    assert contents(either_database) == server | home

    assert "Added" not in either_database.do("adopt", backup)
    assert contents(either_database) == server | home

    seats = json.loads(either_database.python(REDO))
    assert seats == [[name, "The Lake House"] for name in ("Alex", "Sam", "Émile", "Priya")]


def test_the_comparison_of_moved_groups_covers_every_table():
    compared = {"Group", "Link", "Player", "FormerPlayer", "Game", "Seat", "Hand", "Score", "Change"}
    compared |= {"SavedRules", "Season", "NameMatch", "Import", "ImportedGame", "GroupChange", "Proposal"}
    assert {table.__name__ for table in apps.get_app_config("scorekeeper").get_models()} == compared
