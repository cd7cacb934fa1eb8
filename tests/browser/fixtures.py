"""`phone()` opens a fresh browser on `server`. Script errors and policy violations fail the test."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from .chromium import HOW_TO_GET_ONE, find_chromium, launch
from .playing import expect_live
from .server import Server

SMALL_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 20_000

# Playwright keeps an event loop running in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_ONE)
        expect.set_options(timeout=PATIENCE_MS)
        yield launch(playwright, path)


@pytest.fixture
def server(transactional_db):
    """The real server, running on the test database."""
    running = Server()
    running.start()
    yield running
    running.stop()


@pytest.fixture
def phone(browser, server):
    """A function that opens a fresh browser page. It takes a path and Playwright's context options."""
    contexts, errors = [], []

    def note(message):
        # Refusals and lost connections are logged by the browser itself, and tests cause them on purpose.
        expected = ("Failed to load resource", "htmx:", "Response Status Error Code")
        if message.type == "error" and not message.text.startswith(expected):
            errors.append(message.text)

    def open_phone(path=None, **options):
        defaults = {"base_url": server.url, "viewport": SMALL_PHONE, "has_touch": True}
        context = browser.new_context(**(defaults | options))
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        page = context.new_page()
        if path:
            page.goto(path)
            if options.get("java_script_enabled", True):
                expect_live(page)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []
