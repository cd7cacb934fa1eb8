"""What `kings` prints at the start. The network adapters are made up, and nothing listens."""

import re

import ifaddr
import pytest
import segno

from kingsserver.serving.greeting import greeting, qr_code
from scorekeeper.actions.groups import replace_link
from scorekeeper.models import Group, Role
from scorekeeper.queries import group_key
from tests import table

LINK = "http://192.168.1.20:8000/g/3467-9acd-efgh-jkmn-pqrt/"


@pytest.fixture
def adapters(db, settings, monkeypatch):
    settings.KINGS_HOSTED, settings.KINGS_HOST = False, "0.0.0.0"
    found = [ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


def opened(text):
    return re.search("^Open: (.*)$", text, re.MULTILINE)[1]


def home_link(site, role):
    return f"{site}/g/{group_key(Group.objects.get(is_home=True), role)}/"


def test_the_code_is_the_players_link_and_only_the_open_line_is_the_owners(adapters, monkeypatch):
    adapters.append(ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")]))
    text = greeting(8000)
    owners, players = (home_link("http://192.168.1.20:8000", role) for role in (Role.OWNER, Role.PLAYER))
    assert opened(text) == owners
    assert re.findall(r"http://\S+", text) == [players, owners]
    assert qr_code(players) in text
    assert qr_code(owners) not in text


def test_a_replaced_players_link_is_not_printed_again(adapters, settings):
    settings.KINGS_PUBLIC_URL = "http://table.local"
    greeting(8000)
    home = Group.objects.get()
    new = replace_link(home, old := group_key(home, Role.PLAYER))
    assert new.key in greeting(8000)
    assert old not in greeting(8000)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("bridge100", "192.168.64.1"),
        ("vboxnet0", "192.168.56.2"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.5"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.3"),
        ("utun3", "10.8.0.2"),
        ("something-new0", "192.168.0.1"),
    ],
)
@pytest.mark.parametrize("real", ["en0", "enp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_the_real_adapter_comes_first_and_the_other_is_listed(adapters, client, group, real, name, address):
    for label, ip in ((name, address), (real, "10.9.0.23")):
        adapters.append(ifaddr.Adapter(label, label, [ifaddr.IP(ip, 24, label)]))
    text = greeting(8000)
    assert opened(text).startswith("http://10.9.0.23:8000/g/")
    assert re.findall(f"http://{address}:\\S+", text) == [home_link(f"http://{address}:8000", Role.PLAYER)]
    page = client.get(table.url("group_share", group), headers={"host": "localhost:8000"}).text
    assert 'value="http://10.9.0.23:8000/g/' in page
    assert f"try http://{address}:8000." in page


def test_without_wifi_it_says_so_and_the_link_works_here(adapters):
    text = greeting(8000)
    assert opened(text).startswith("http://127.0.0.1:8000/g/")
    assert "No Wi-Fi" in text


def test_the_public_address_wins(adapters, settings):
    settings.KINGS_PUBLIC_URL = "http://table.local"
    assert opened(greeting(8000)).startswith("http://table.local/g/")


def test_the_home_group_is_made_once_and_again_after_erasing(adapters):
    first = opened(greeting(8000))
    assert opened(greeting(8000)) == first
    Group.objects.all().delete()
    assert opened(greeting(8000)) != first


def test_a_hosted_server_prints_no_key_and_makes_no_group(adapters, settings):
    settings.KINGS_HOSTED, settings.KINGS_PUBLIC_URL = True, "https://kings.example"
    assert greeting(8000) == "Open: https://kings.example/"
    assert not Group.objects.exists()


def test_the_code_is_drawn_for_a_dark_terminal():
    lines = qr_code(LINK).splitlines()
    dark = [[int(mark not in lit) for mark in line] for line in lines for lit in ("█▀", "█▄")][:-1]
    assert dark == [list(row) for row in segno.make_qr(LINK, error="L").matrix_iter(border=2)]
