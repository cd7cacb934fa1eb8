import re
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.process import CHECKOUT, Kings

from .caller import start_game


def test_the_wheel_serves_pages_and_scripts_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    with Kings(tmp_path / "elsewhere", PYTHONPATH=str(site)).start() as kings:
        assert kings.python("from django.conf import settings; print(settings.BASE_DIR)") == str(
            site / "kingsapp"
        )
        for page in (start_game(kings).partition("games/")[0], "/corner/"):
            script = re.search(r'src="(/static/bundles/[^"]+)"', kings.get(page).text)[1]
            assert kings.get(script).status == 200
        assert "Spiel starten" in kings.get("/", **{"Accept-Language": "de"}).text
