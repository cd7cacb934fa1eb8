import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from subprocess import TimeoutExpired

import pytest
from django.db import connection
from django.utils import timezone

from kingsserver.database.daily_backups import DailyBackups, days_to_keep
from tests import table

from .caller import sams_total, save, start_game
from .conftest import wait_until
from .test_damage import zero_a_page

PATCHED = """
import django, os, signal, threading
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # a test run under nohup would pass on its own setting
os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
django.setup()
from kingsapp import cli
from kingsserver.database import backups
from kingsserver.serving import housekeeping
{}
raise SystemExit(cli.main([]))
"""
PATIENT = "housekeeping.STOP_SECONDS = 100"  # so that a busy machine cannot fail a test


def start_with(kings, patch):
    kings.settings["TZ"] = "UTC"
    kings.program = [sys.executable, "-c", PATCHED.format(patch)]
    return kings.start()


def todays(folder):
    return folder / "backups" / f"{timezone.localdate()}-daily.sqlite3"


def points_in(backup):
    if not backup.exists():
        return None
    with closing(sqlite3.connect(backup)) as database:
        return database.execute("SELECT sum(points) FROM scorekeeper_score").fetchone()[0]


def test_each_round_brings_todays_backup_up_to_date(kings):
    game = start_game(
        start_with(kings, "housekeeping.FIRST_AFTER_SECONDS = housekeeping.EVERY_SECONDS = 0.05")
    )
    save(kings, game, 1, 20)
    wait_until(lambda: points_in(todays(kings.data)) == 20)
    save(kings, game, 2, 17)
    wait_until(lambda: points_in(todays(kings.data)) == 37)
    assert list(kings.data.glob("backups/*.sqlite3")) == [todays(kings.data)]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda how: how.name)
def test_stopping_backs_up_the_evening(kings, how):
    game = start_game(start_with(kings, PATIENT))
    save(kings, game, 1, 20)
    assert kings.stop(how) == 0
    assert points_in(todays(kings.data)) == 20
    printed = kings.start().output
    save(kings, game, 2, 17)
    assert kings.stop(how) == 0
    assert points_in(todays(kings.data)) == 37
    assert kings.output == printed


def test_under_nohup_closing_the_terminal_stops_nothing(kings):
    game = start_game(start_with(kings, "signal.signal(signal.SIGHUP, signal.SIG_IGN)"))
    kings.process.send_signal(signal.SIGHUP)
    with pytest.raises(TimeoutExpired):
        kings.process.wait(1)
    assert save(kings, game, 1, 20).status == 200


def test_a_backup_that_takes_too_long_neither_holds_up_ctrl_c_nor_spoils_the_last_one(kings):
    game = start_game(start_with(kings, PATIENT))
    save(kings, game, 1, 20)
    kings.stop()
    save(start_with(kings, "backups.snapshot = lambda *files: threading.Event().wait()"), game, 2, 17)
    assert kings.stop() == 0
    assert "Kings stopped before today’s backup was up to date" in kings.output
    assert points_in(todays(kings.data)) == 20
    assert sams_total(start_with(kings, PATIENT), game) == 37
    assert not list(kings.data.rglob(".kings-*"))


def test_a_damaged_database_does_not_replace_a_good_backup(kings):
    save(kings, start_game(start_with(kings, PATIENT)), 1, 20)
    kings.stop()
    good = todays(kings.data).stat()
    zero_a_page(kings, "games_of_player")
    assert kings.start().stop() == 0
    assert todays(kings.data).stat().st_ino == good.st_ino


def test_postgresql_gets_no_daily_backup(hosted):
    save(hosted, start_game(hosted.start()), 1, 20)
    assert hosted.stop() == 0
    assert not (hosted.data / "backups").exists()


def test_a_backup_is_due_only_with_games_and_after_a_change(transactional_db, group, settings, tmp_path):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has daily backups.")
    settings.DATA_DIR, backups = tmp_path, DailyBackups()
    assert not backups.is_due()
    table.start(group)
    assert backups.is_due()
    backups.refresh()
    assert not backups.is_due()
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.executescript("UPDATE scorekeeper_group SET name = 'Renamed'")
    assert backups.is_due()
    backups.refresh()
    todays(tmp_path).rename(tmp_path / "backups" / "2020-03-01-daily.sqlite3")  # as if midnight had passed
    assert backups.is_due()


def test_a_server_backs_itself_up_and_thins_only_its_daily_backups(kings, new_install):
    game = start_game(start_with(kings, PATIENT))
    save(kings, game, 1, 20)
    kings.stop()
    folder = kings.data / "backups"
    shutil.rmtree(folder)
    folder.mkdir()
    others = [folder / "2020-03-02-before-migration-4.sqlite3", folder / "2020-13-45-daily.sqlite3"]
    march = [folder / f"2020-03-{day:02}-daily.sqlite3" for day in range(1, 32)]
    for path in others + march:
        path.touch()
    start_with(kings, "housekeeping.FIRST_AFTER_SECONDS = 0")
    wait_until(
        lambda: [day for day, path in enumerate(march, 1) if path.exists()] == [15, 22, *range(26, 32)]
    )
    assert all(path.exists() for path in others)
    new_install.do("restore", todays(kings.data))
    assert sams_total(new_install.start(), game) == 20


def test_three_years_of_days_thin_to_a_week_of_days_then_weeks_months_and_years():
    kept = set()
    for day in range(3 * 365):
        today = date(2024, 1, 1) + timedelta(days=day)
        kept = days_to_keep({*kept, today})
    ages = sorted((today - day).days for day in kept)
    assert ages[:7] == list(range(7))
    assert {date(2024, 12, 31), date(2025, 12, 31), date(2026, 1, 31), date(2026, 12, 6)} < kept
    assert len(kept) == 23


def test_a_fast_clock_or_a_long_break_does_not_clear_out_the_old_ones():
    week = {date(2026, 3, day) for day in range(1, 7)}
    assert days_to_keep({*week, date(2036, 1, 1)}) > week
