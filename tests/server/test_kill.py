"""kill -9 of a real server while phones are saving."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

import pytest

from tests.posting import hand_form
from tests.process import PATIENCE_SECONDS, Kings
from tests.table import FOUR, new_request_key

TOKEN = "t" * 32
HEADERS = {
    "Cookie": f"csrftoken={TOKEN}",
    "X-CSRFToken": TOKEN,
    "Content-Type": "application/x-www-form-urlencoded",
}


def post(kings, path, form, once_sent=lambda: None):
    """Return the response, or None if the server died first."""
    connection = HTTPConnection("127.0.0.1", kings.port, timeout=PATIENCE_SECONDS)
    try:
        connection.request("POST", path, urlencode(form, doseq=True), HEADERS)
        once_sent()
        return connection.getresponse()
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()


class Phone:
    def __init__(self, kings):
        self.kings, self.acknowledged = kings, 0
        form = {"request": new_request_key(), "player": FOUR, "start": ""}
        self.path = post(kings, kings.group_path + "plain/", form).headers["Location"].removesuffix("plain/")
        self.hands = [[0, 10 + hand, 20 + hand, 30 + hand] for hand in range(13)]
        self.forms = [hand_form(points) for points in self.hands]

    def send_all(self, kill_at=None):
        """Send every hand, so that the earlier ones are retries. Kill the server as hand `kill_at` leaves."""
        for hand, form in enumerate(self.forms, start=1):
            once_sent = self.kings.kill if hand == kill_at else lambda: None
            response = post(self.kings, f"{self.path}plain/{hand}/", form, once_sent)
            if response is None:
                return
            assert response.status == 302
            self.acknowledged = max(self.acknowledged, hand)

    def saved(self):
        game = json.loads(self.kings.get(self.path + "export.json").text)["games"][0]
        return [[hand["scores"][name] for name in FOUR] for hand in game["hands"]]


@pytest.mark.process
def test_acknowledged_scores_survive_and_retries_double_nothing(tmp_path):
    with Kings(tmp_path).start() as kings, ThreadPoolExecutor(4) as threads:
        phones = [Phone(kings) for _ in range(4)]
        for hand in (3, 8):
            # The first phone's save is always under way at the kill. The others may be anywhere.
            list(threads.map(Phone.send_all, phones, [hand, None, None, None]))
            assert kings.process.returncode == -signal.SIGKILL
            assert phones[0].acknowledged >= hand - 1
            kings.start()
            for phone in phones:
                assert phone.saved() in (
                    phone.hands[: phone.acknowledged],
                    phone.hands[: phone.acknowledged + 1],
                )
        list(threads.map(Phone.send_all, phones))
        for phone in phones:
            assert phone.saved() == phone.hands
            assert kings.get(phone.path + "log/").text.count("Alex out") == 13
