"""Using a page in WebKit as a player does, by the controls' accessible names."""

from contextlib import suppress
from functools import partial

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
    WebDriverException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.fixtures import PATIENCE_MS

_WHILE_REDRAWING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# Asking WebKit for each control's name is slow, so this first picks those that could have it.
_CANDIDATES = """
const controls = document.querySelectorAll("a, button, input, select, summary, textarea");
const words = (one) => [one.getAttribute("aria-label"), one.textContent, one.labels?.[0]?.textContent];
const could = (one) => one.hasAttribute("aria-labelledby") || arguments[0].split(" ").every(
    (word) => words(one).join().includes(word));
const enabled = (one) => !one.matches(":disabled, [aria-disabled=true]");
return [...controls].filter((one) => one.getClientRects().length && enabled(one) && could(one));
"""


class Phone:
    """One WebKit window, driven through Selenium."""

    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, path):
        self.driver.get(self.origin + path)

    def resize(self, width, height):
        """Set the size of the page, not of the window around it."""
        toolbar = self.run("return outerHeight - innerHeight")
        self.driver.set_window_size(width, height + toolbar)
        self.wait_for(lambda: self.run("return innerWidth") == width, f"a width of {width}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_for(self, condition, what=""):
        """Wait until `condition()` is true, and return its result."""
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, _WHILE_REDRAWING)
        return wait.until(lambda driver: condition(), f"Gave up waiting for {what}")

    def find(self, name):
        """Return the shown and enabled control with exactly this name, or None."""
        for control in self.run(_CANDIDATES, name):
            with suppress(WebDriverException):  # one that has just been hidden has no name to give
                if control.accessible_name.strip() == name:
                    return control
        return None

    def tap(self, *names):
        for name in names:
            self.wait_for(partial(self.tap_if_there, name), repr(name))

    def tap_if_there(self, name):
        """Tap the control with this name if it is ready. Return whether it was."""
        with suppress(*_WHILE_REDRAWING):
            if control := self.find(name):
                self.run("arguments[0].scrollIntoView({ block: 'center' })", control)  # clear of the tabs
                control.click()
                return True
        return False

    def type(self, name, text):
        self.wait_for(lambda: self.find(name), repr(name)).send_keys(text)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def expect_text(self, text):
        try:
            self.wait_for(lambda: text in self.text, repr(text))
        except TimeoutException:
            raise AssertionError(f"{text!r} is not in {self.text!r}") from None
