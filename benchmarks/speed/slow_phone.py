"""Chromium as an old phone on poor Wi-Fi."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import HOW_TO_GET_ONE, WIFI_NAME, find_chromium, launch

_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            raise SystemExit(HOW_TO_GET_ONE)
        yield launch(playwright, path)


@contextmanager
def slow_page(
    browser: Browser, port: int, path: str, host: str = WIFI_NAME, script: str = ""
) -> Iterator[Page]:
    """Yield the page, loaded on a slow link and processor by a browser that has nothing cached."""
    with browser.new_context(
        viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True
    ) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _LINK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        if script:
            page.add_init_script(script)
        page.goto(f"http://{host}:{port}{path}")
        yield page
