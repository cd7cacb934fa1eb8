MAKE_GROUPS = """
from scorekeeper.actions.groups import create_group, replace_link
from scorekeeper.actions.starting import start_game
from scorekeeper.rules import STANDARD
old = create_group("Chez \\xc9mile")
start_game(old.group, "a request", ["Alex", "Sam"], 0, STANDARD)
print(replace_link(old.group, old.key).key)
"""


def test_each_group_is_listed_with_its_live_owners_link(kings, first_start):
    key = kings.python(MAKE_GROUPS)
    assert kings.run("links", KINGS_PORT="8123", PYTHONIOENCODING="ascii").stdout.splitlines() == [
        f"http://127.0.0.1:8123{first_start.group_path}  Our table",
        f"http://127.0.0.1:8123/g/{key}/  Chez \\xc9mile",
    ]


def test_a_new_install_lists_no_links(new_install):
    assert new_install.run("links").stdout == "There are no groups yet.\n"
