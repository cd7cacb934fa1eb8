"""kill -9 of a real server while phones are saving."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

from tests.process import PATIENCE_SECONDS, Kings
from tests.table import FOUR, new_key

from .posting import hand_form

TOKEN = "t" * 32
HEADERS = {
    "Cookie": f"csrftoken={TOKEN}",
    "X-CSRFToken": TOKEN,
    "Content-Type": "application/x-www-form-urlencoded",
}


def post(kings, path, form):
    """None if there was no answer."""
    connection = HTTPConnection("127.0.0.1", kings.port, timeout=PATIENCE_SECONDS)
    try:
        connection.request("POST", path, urlencode(form, doseq=True), HEADERS)
        return connection.getresponse()
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()


class Phone:
    def __init__(self, kings):
        self.kings, self.acknowledged = kings, 0
        form = {"request": new_key(), "player": FOUR, "start": ""}
        self.path = post(kings, kings.group_path + "games/new/", form).headers["Location"]
        self.hands = [[0, 10 + hand, 20 + hand, 30 + hand] for hand in range(13)]
        self.forms = [hand_form(points) for points in self.hands]

    def send_all(self):
        """From the first hand every time, so that every earlier request is retried too."""
        for hand, form in enumerate(self.forms, start=1):
            response = post(self.kings, f"{self.path}hands/{hand}/", form)
            if response is None:
                return
            assert response.status == 302
            self.acknowledged = max(self.acknowledged, hand)

    def saved(self):
        game = json.loads(self.kings.get(self.path + "export.json").text)["games"][0]
        return [[hand["scores"][name] for name in FOUR] for hand in game["hands"]]


def test_acknowledged_scores_survive_and_retries_double_nothing(tmp_path):
    with Kings(tmp_path).start() as kings, ThreadPoolExecutor(4) as threads:
        phones = [Phone(kings) for _ in range(4)]
        for enough in (6, 20):
            sending = [threads.submit(phone.send_all) for phone in phones]
            while sum(phone.acknowledged for phone in phones) < enough and not all(s.done() for s in sending):
                time.sleep(0.001)
            kings.kill()
            assert [sent.result() for sent in sending] == [None] * 4
            assert enough <= sum(phone.acknowledged for phone in phones) < 4 * 13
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
