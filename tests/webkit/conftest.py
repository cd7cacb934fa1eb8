"""`iphone()` opens real WebKit, the engine of every iPhone browser, on `server`."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.fixtures import SMALL_PHONE

from .phone import Phone

HOW_TO_GET_IT = "No WebKit found. On Debian or Ubuntu, install webkit2gtk-driver and xvfb."
# Without it the toolbar keeps the window 447 px wide.
NARROW_TOOLBAR = "* { min-width: 0; padding-left: 0; padding-right: 0; margin-left: 0; margin-right: 0; }"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "webkit" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def webkit(tmp_path_factory):
    """A function that starts WebKit with nothing stored, on a virtual screen."""
    programs = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    if not (programs and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_IT)
    home = tmp_path_factory.mktemp("webkit")
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }

        def start(port):
            options = WebKitGTKOptions()
            options.binary_location = str(programs[0])
            options.add_argument("--automation")
            # The server is its own proxy, so that any name leads to it and none is looked up.
            options.set_capability("proxy", {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}"})
            return WebKitGTK(options, WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment))

        try:
            yield start
        finally:
            screen.terminate()


@pytest.fixture
def iphone(webkit, server):
    """A function that opens a path in a fresh WebKit. Unless `secure`, it uses plain HTTP."""
    with ExitStack() as browsers:

        def open_phone(path, *, secure=False, viewport=SMALL_PHONE):
            driver = browsers.enter_context(webkit(server.port))
            phone = Phone(driver, server.secure_url if secure else server.url)
            phone.resize(**viewport)
            phone.open(path)
            return phone

        yield open_phone
