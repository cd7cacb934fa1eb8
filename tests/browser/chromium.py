"""Starting Chromium so that it can reach nothing but this computer."""

import os
import shutil
from pathlib import Path

# Plain HTTP under this name lacks everything that browsers keep for secure pages, as on home Wi-Fi.
WIFI_NAME = "table.local"
HOW_TO_GET_ONE = (
    "No Chromium found. Install it with your package manager, or run "
    "`.venv/bin/playwright install chromium`, or set KINGS_CHROMIUM to its path."
)


def find_chromium(playwright):
    """Return the path of a Chromium or Chrome on this computer, or None."""
    names = [os.environ.get("KINGS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    found = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
    return next((path for path in found if Path(path).exists()), None)


def launch(playwright, path):
    rules = f"MAP {WIFI_NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=arguments)
