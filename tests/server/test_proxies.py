from ipaddress import ip_network

import pytest

pytestmark = pytest.mark.urls("tests.server.urls")


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded_for", "seen"),
    [
        ([], "127.0.0.1", "10.1.1.1", "http 127.0.0.1"),
        (["127.0.0.1"], "10.2.2.2", "10.1.1.1", "http 10.2.2.2"),
        (["127.0.0.1"], "127.0.0.1", "10.1.1.1", "https 10.1.1.1"),
        (["127.0.0.1"], "::ffff:127.0.0.1", "10.1.1.1", "https 10.1.1.1"),
        (["127.0.0.1"], "127.0.0.1", "10.9.9.9, 10.1.1.1", "https 10.1.1.1"),
        (["127.0.0.1", "10.5.0.0/16"], "127.0.0.1", "10.9.9.9, 10.1.1.1, 10.5.0.3", "https 10.1.1.1"),
        (["127.0.0.1"], "127.0.0.1", "", "https 127.0.0.1"),
    ],
)
def test_forwarded_headers_count_only_from_the_proxy(client, settings, trusted, peer, forwarded_for, seen):
    settings.KINGS_TRUSTED_PROXY = [ip_network(network) for network in trusted]
    headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": "https"}
    assert client.get("/try/describe", REMOTE_ADDR=peer, headers=headers).text == seen
