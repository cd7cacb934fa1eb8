"""A restore does not undo the replacing of a link."""

import json
import shutil

from tests.fixtures.make import FOLDER

from .conftest import add_household
from .test_restoring import change, kept_file

NEW_KEY = "3467-9acd-efgh-jkmn-pqrt"
LINKS = """
import json
from scorekeeper.actions.groups import replace_link
from scorekeeper.models import Link
from scorekeeper.queries import replacement_link
live = Link.objects.filter(revoked_at=None).order_by("pk")
"""


def replace_all(kings):
    kings.python(LINKS + "for link in list(live): replace_link(link.group, link.key, 'a browser')")


def live_links(kings):
    """Return each live key, with the group, game and role that it opens."""
    rows = "[[link.key, [link.group.name, link.game and link.game.uid.hex, link.role]] for link in live]"
    return dict(json.loads(kings.python(LINKS + f"print(json.dumps({rows}))")))


def test_replaced_links_stay_dead_and_their_replacements_work(either_database):
    kings = either_database
    add_household(kings, "The Lake House", is_home=True)
    kings.do("backup", "backup")
    first = live_links(kings)
    replace_all(kings)
    second = live_links(kings)
    replace_all(kings)
    third = live_links(kings)
    kings.start().do("restore", "backup")

    assert live_links(kings) == third
    assert {kings.get(f"/g/{key}/").status for key in first | second} == {410}
    assert {kings.get(f"/g/{key}/").status for key in third} == {200, 302}
    first_owners, last_owners = (next(k for k in links if links[k][2] == "owner") for links in (first, third))
    led_on = f"print(replacement_link(Link.objects.get(key='{first_owners}'), 'a browser').key)"
    assert kings.python(LINKS + led_on) == last_owners


def test_the_links_of_games_that_the_backup_lacks_are_left_out(kings):
    kings.do("backup", "backup")
    kings.python(LINKS + "from tests import table; table.start(live[0].group)")
    replace_all(kings)
    now = live_links(kings)
    kings.do("restore", "backup")
    assert live_links(kings) == {key: opens for key, opens in now.items() if not opens[1]} != now


def test_a_newer_backup_brings_its_replacements_and_where_both_replaced_this_server_wins(kings, new_install):
    kings.do("backup", early := kings.folder / "early")
    replace_all(kings)
    kings.do("backup", late := kings.folder / "late")
    new_install.do("restore", early)
    new_install.do("restore", late)
    assert live_links(new_install) == live_links(kings)

    replace_all(kings)
    replace_all(new_install)
    own = live_links(new_install)
    kings.do("backup", latest := kings.folder / "latest")
    new_install.do("restore", latest)
    assert live_links(new_install) == own

    # The database and the backup each say that the other's links were replaced, so neither set may work.
    new_install.do("backup", crossed := kings.folder / "crossed")
    theirs = live_links(kings)
    revoke = f"Link.objects.filter(key__in={list(own)}).update(revoked_at='2026-01-01T00:00Z')\n"
    revive = f"Link.objects.filter(key__in={list(theirs)}).update(revoked_at=None)"
    new_install.python(LINKS + revoke + revive)
    new_install.do("restore", crossed)
    assert live_links(new_install).keys().isdisjoint(own | theirs)
    assert sorted(live_links(new_install).values()) == sorted(own.values())


def test_a_group_that_one_restore_removes_and_another_brings_back_has_its_latest_links(either_database):
    kings = either_database
    add_household(kings, "Early")
    kings.do("backup", "without")
    add_household(kings, "Late")
    kings.do("backup", "with")
    replace_all(kings)
    latest = live_links(kings)
    kings.do("restore", "without")
    kings.do("restore", "with")
    assert live_links(kings) == latest


def test_a_ruined_databases_links_come_from_the_newest_saved_backup(kings):
    kings.do("backup", "old")
    replace_all(kings)
    latest = live_links(kings)
    (kings.data / "backups").mkdir()
    kings.do("backup", kings.data / "backups" / "2026-01-01-daily.sqlite3")
    (kings.data / "kings.sqlite3").write_bytes(b"ruined" * 1000)
    assert "too damaged to show its links" in kings.run("restore", "old").stderr
    assert live_links(kings) == latest
    assert kings.run("restore", "old").stderr == ""


def test_the_wal_that_is_kept_of_an_emptied_database_outlasts_later_restores(kings):
    kings.do("backup", "backup")
    (kings.data / "kings.sqlite3").write_bytes(b"")
    (kings.data / "kings.sqlite3-wal").write_bytes(b"the last scores")
    kept = kept_file(kings.do("restore", "backup"))
    kings.do("restore", "backup")
    assert kept.with_name(f"{kept.name}-wal").read_bytes() == b"the last scores"


def test_a_backup_of_the_first_release_keeps_the_guests_links_made_since(new_install):
    new_install.do("restore", backup := FOLDER / "schema-3" / "backup.sqlite3")
    shared = live_links(new_install)
    new_install.do("restore", backup)
    assert live_links(new_install) == shared


def test_a_link_replaced_under_the_first_release_stays_dead(new_install):
    new_install.data.mkdir()
    live = shutil.copy(FOLDER / "schema-3" / "kings.sqlite3", new_install.data)
    home = json.loads((FOLDER / "schema-3" / "expected.json").read_text())["home"].split("/")[2]
    change(
        live,
        f"""UPDATE scorekeeper_link SET revoked_at = '2026-01-01 20:00:00' WHERE key = '{home}';
        INSERT INTO scorekeeper_link (key, group_id)
        SELECT '{NEW_KEY}', group_id FROM scorekeeper_link WHERE key = '{home}'""",
    )
    new_install.do("restore", FOLDER / "schema-3" / "backup.sqlite3")
    links = live_links(new_install)
    assert (home in links, links[NEW_KEY][1:]) == (False, [None, "owner"])
