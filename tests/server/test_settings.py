from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from kingsserver.config import environment
from kingsserver.config.data_folder import open_data_folder, secret_key
from kingsserver.config.database import database_settings

READERS = {
    "KINGS_PORT": lambda: environment.number("KINGS_PORT", 8000, 0, 65535),
    "KINGS_HOST": lambda: environment.host("KINGS_HOST", "127.0.0.1"),
    "KINGS_DEBUG": lambda: environment.switch("KINGS_DEBUG"),
    "KINGS_PUBLIC_URL": lambda: environment.origin("KINGS_PUBLIC_URL"),
    "KINGS_TRUSTED_PROXY": lambda: environment.networks("KINGS_TRUSTED_PROXY"),
    "KINGS_SECRET_KEY": lambda: secret_key(Path()),
    "DATABASE_URL": lambda: database_settings(Path()),
}
BAD = {
    "KINGS_PORT": ["-1", "65536", "80.5", "٨٠", "9" * 5000],
    "KINGS_HOST": ["127.0.0.1:8000", "http://localhost", "127.0.0.256", "my laptop"],
    "KINGS_DEBUG": ["maybe"],
    "KINGS_PUBLIC_URL": ["kings.example", "https://kings.example/kings", "ftp://kings.example", "https://"],
    "KINGS_TRUSTED_PROXY": ["nginx", "*", "127.0.0.1/8"],
    "KINGS_SECRET_KEY": ["hunter2"],
    "DATABASE_URL": [
        "hunter2",
        "mysql://u:hunter2@h/db",
        "postgres://u:hunter2@h:port/db",
        "sqlite://:memory:",
    ],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name in BAD for value in BAD[name]], ids=lambda text: text[:30]
)
def test_a_bad_value_is_refused_by_name_and_no_secret_is_repeated(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must ") as refused:
        READERS[name]()
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("KINGS_PORT", "", 8000),
        ("KINGS_PORT", " 80 ", 80),
        ("KINGS_HOST", "[::1]", "::1"),
        ("KINGS_HOST", "Localhost", "localhost"),
        ("KINGS_DEBUG", "True", True),
        ("KINGS_PUBLIC_URL", "https://Kings.example:8443/", "https://kings.example:8443"),
    ],
)
def test_usual_spellings_are_read(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    assert READERS[name]() == read


def test_the_data_folder_defaults_to_the_users_own(monkeypatch, tmp_path):
    monkeypatch.delenv("KINGS_DATA_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    folder = open_data_folder()
    assert folder.is_dir()
    assert folder.is_relative_to(tmp_path)


def test_a_secret_key_cut_off_by_a_crash_is_made_again(monkeypatch, tmp_path):
    monkeypatch.delenv("KINGS_SECRET_KEY")
    (tmp_path / "secret-key").touch()
    assert len(secret_key(tmp_path)) >= 50
    assert secret_key(tmp_path) == secret_key(tmp_path)


def test_a_computer_with_no_named_zone_uses_utc_and_an_unknown_zone_is_refused(monkeypatch):
    monkeypatch.setattr(environment, "get_localzone_name", lambda: None)
    assert environment.local_time_zone() == "UTC"
    monkeypatch.setattr(environment, "get_localzone_name", lambda: "Nowhere/Special")
    with pytest.raises(ImproperlyConfigured, match="set TZ"):
        environment.local_time_zone()
