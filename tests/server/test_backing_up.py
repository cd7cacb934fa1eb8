import json
import stat
from concurrent.futures import ThreadPoolExecutor

from .conftest import refusal, wait_until

KEEP_SAVING = """
from pathlib import Path
from scorekeeper.actions.groups import create_group
from tests import table
group = create_group("Busy").group
while not Path("stop").exists():
    game = table.start(group)
    for hand in range(1, 14):
        table.play_through(game, hand)
        with open("saved", "a") as saved:
            saved.write(".")
"""
COUNT_HANDS = """
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
for game in Game.objects.all():
    sheet = sheet_of(game)
    assert game.revision == game.changes.count() + game.group.games.filter(pk__gt=game.pk).count()
    assert game.changes.count() == game.hands_played == sheet.hands_played
    assert sorted(seat.total for seat in game.seats.all()) == sorted(map(sheet.total, sheet.seats))
print(sum(game.hands_played for game in Game.objects.all()))
"""


def test_a_backup_made_under_load_restores_whole(either_database, kings):
    saved = either_database.start().folder / "saved"
    saved.touch()
    with ThreadPoolExecutor() as pool:
        writers = [pool.submit(either_database.python, KEEP_SAVING) for _ in range(2)]
        try:
            wait_until(lambda: saved.stat().st_size > 30)
            before = saved.stat().st_size
            either_database.do("backup", "busy.sqlite3")
            after = saved.stat().st_size
        finally:
            (either_database.folder / "stop").touch()
    assert [writer.result() for writer in writers] == ["", ""]
    assert after > before
    kings.do("restore", either_database.folder / "busy.sqlite3")
    assert before <= json.loads(kings.python(COUNT_HANDS)) <= after + len(writers)


def test_a_backup_is_private_and_never_overwrites(kings):
    backup = kings.folder / "backup"
    kings.do("backup", backup)
    first = backup.read_bytes()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "already exists" in refusal(kings.run("backup", backup))
    assert backup.read_bytes() == first
    assert sorted(path.name for path in kings.folder.iterdir()) == ["backup", "data"]


def test_a_missing_folder_is_named(kings):
    assert refusal(kings.run("backup", "nowhere/backup")).startswith("Kings cannot write nowhere/backup")


def test_an_install_with_no_database_is_not_backed_up_as_empty(new_install):
    assert "nothing to back up" in refusal(new_install.run("backup", "backup"))
    assert not list(new_install.folder.rglob("*.sqlite3"))
