import sys
from datetime import date, timedelta

from django.utils import timezone

from kingsserver.database.daily_backups import days_to_keep

from .caller import sams_total, save, start_game
from .conftest import wait_until

AT_ONCE = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
django.setup()
from kingsapp import cli
from kingsserver.serving import housekeeping
housekeeping.FIRST_AFTER_SECONDS = 0
cli.main([])
"""


def test_a_server_backs_itself_up_and_thins_only_its_daily_backups(kings, new_install):
    kings.settings["TZ"] = "UTC"
    game = start_game(kings.start())
    save(kings, game, 1, 20)
    kings.stop()
    folder = kings.data / "backups"
    folder.mkdir()
    others = [folder / "2020-03-02-before-migration-4.sqlite3", folder / "2020-13-45-daily.sqlite3"]
    march = [folder / f"2020-03-{day:02}-daily.sqlite3" for day in range(1, 32)]
    for path in others + march:
        path.touch()
    kings.program = [sys.executable, "-c", AT_ONCE]
    kings.start()
    wait_until(
        lambda: [day for day, path in enumerate(march, 1) if path.exists()] == [15, 22, *range(26, 32)]
    )
    assert all(path.exists() for path in others)
    new_install.do("restore", folder / f"{timezone.localdate()}-daily.sqlite3")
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
