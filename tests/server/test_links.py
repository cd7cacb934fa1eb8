from datetime import date

from django.utils import timezone

from kingsserver.management.commands.links import group_lines
from scorekeeper.queries import owner_key
from tests import table

MAKE_GROUPS = """
from scorekeeper.actions.groups import create_group, replace_link
from scorekeeper.actions.starting import start_game
from scorekeeper.rules import STANDARD
old = create_group("Chez \\xc9mile")
start_game(old.group, "a request", ["Alex", "Sam"], 0, STANDARD)
old.group.games.update(played_on="2026-03-14")
print(replace_link(old.group, old.key).key)
"""


def test_each_group_is_listed_with_its_live_owners_link(kings, first_start):
    key = kings.python(MAKE_GROUPS)
    assert kings.run("links", KINGS_PORT="8123", PYTHONIOENCODING="ascii").stdout.splitlines() == [
        f"http://127.0.0.1:8123{first_start.group_path}  Our table  (no players; no games)",
        f"http://127.0.0.1:8123/g/{key}/  Chez \\xc9mile  (Alex and Sam; last game 2026-03-14)",
    ]


def test_a_new_install_lists_no_links(new_install):
    assert new_install.run("links").stdout == "There are no groups yet.\n"


def played(group, names, day, **fields):
    group.games.filter(pk=table.start(group, names).pk).update(played_on=day, **fields)


def test_regulars_come_first_and_hidden_players_and_deleted_games_are_left_out(group, empty_group):
    played(group, ["Guest", "Jo", "Sam"], date(2026, 5, 2))
    played(group, ["Alex", "Sam"], date(2019, 1, 1))
    played(group, ["Alex", "Sam"], date(2026, 6, 1), deleted_at=timezone.now())
    group.players.filter(name="Guest").update(hidden=True)
    assert group_lines("") == [
        f"/g/{owner_key(group)}/  The Lake House  (Sam, Alex and Jo; last game 2026-05-02)",
        f"/g/{owner_key(empty_group)}/  A new home  (no players; no games)",
    ]


def test_a_long_roster_is_cut_short_and_groups_share_three_queries(
    group, empty_group, django_assert_num_queries
):
    played(group, ["Ann", "Bo", "Cy", "Di"], date(2026, 5, 2))
    played(group, ["Ed", "Flo", "Gus", "Hal"], date(2026, 5, 3))
    with django_assert_num_queries(3):
        line, _ = group_lines("")
    assert line.endswith("(Ann, Bo, Cy, Di, Ed, Flo and 2 more; last game 2026-05-03)")
