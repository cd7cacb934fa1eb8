import re
import signal
import socket
import stat

import pytest

from .conftest import refusal


def test_the_first_start_prints_a_group_and_stops_cleanly(first_start):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/g/(\w{4}-){4}\w{4}/", first_start.address)
    assert first_start.process.returncode == 0
    assert "Traceback" not in first_start.output
    assert stat.S_IMODE(first_start.data.stat().st_mode) == 0o700
    assert stat.S_IMODE((first_start.data / "secret-key").stat().st_mode) == 0o600


def test_a_later_start_serves_the_same_group_with_the_same_secret(kings, first_start):
    page = kings.start().get(kings.group_path)
    assert kings.group_path == first_start.group_path
    assert (kings.data / "secret-key").read_text() == (first_start.data / "secret-key").read_text()
    assert page.status == 200
    icon = kings.get(re.search(r'/static/[^"]+\.svg', page.text)[0])
    assert "immutable" in icon.headers["Cache-Control"]
    assert "Not in this deck" in kings.get("/nowhere/").text  # and not Django's debugging page
    assert kings.stop(signal.SIGTERM) == 0


def test_after_kill_9_it_comes_back_at_the_same_address(kings):
    address = kings.start().address
    kings.get("/healthz")
    kings.kill()
    assert kings.start().address == address
    assert kings.get("/healthz").status == 200


def test_a_busy_port_is_named_before_the_database_is_touched(new_install):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(new_install.run(KINGS_PORT=str(port)))
    assert not (new_install.data / "kings.sqlite3").exists()


@pytest.mark.parametrize(("name", "value"), [("KINGS_PORT", "eighty"), ("DATABASE_URL", "mysql://a:pw@b/c")])
def test_a_bad_setting_gets_one_sentence(new_install, name, value):
    assert refusal(new_install.run(**{name: value})).startswith(f"{name} must ")


def test_an_unwritable_folder_gets_one_sentence(new_install):
    new_install.data.write_text("a file, where a folder should be")
    assert refusal(new_install.run()).startswith(f"Kings cannot write to {new_install.data}")


def test_help_lists_the_commands_and_makes_nothing(new_install):
    assert "links" in new_install.run("--help").stdout
    assert "kings links" in new_install.run("links", "--help").stdout
    assert new_install.run("lnks").returncode == 2
    assert not new_install.data.exists()


def test_the_time_zone_is_the_computers_own(new_install):
    new_install.settings["TZ"] = "America/Los_Angeles"
    code = "from scorekeeper.models import Group; print(Group().zone)"
    assert new_install.python(code) == "America/Los_Angeles"
