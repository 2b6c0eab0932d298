"""Drives Firefox and WebKit, as Debian packages them, through one small class. Each has a profile of its own."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.fixtures import need

PATIENCE = 60  # seconds

# The first control in view whose name starts with some words.
_CONTROL = """
const controls = [...document.querySelectorAll(arguments[1])];
const nameOf = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim();
const found = controls.find((each) => each.getClientRects().length && nameOf(each).startsWith(arguments[0]));
found?.scrollIntoView({ block: "center" });
return found;
"""
_WATCH = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
"""


class Tab:
    def __init__(self, navigate, run):
        self._navigate, self.run = navigate, run

    def goto(self, url):
        self._navigate(url)
        self.run(_WATCH)

    def wait(self, script, *arguments):
        """The script's first result that is not empty."""
        deadline = time.monotonic() + PATIENCE
        while not (result := self.run(script, *arguments)):
            assert time.monotonic() < deadline, (script, arguments, self.run("return document.body.innerText")[-1500:])
            time.sleep(0.1)
        assert not self.run("return window.errors")
        return result

    def text(self, selector, holding=""):
        script = (
            "const text = document.querySelector(arguments[0])?.innerText; return text?.includes(arguments[1]) && text"
        )
        return self.wait(script, selector, holding)

    def control(self, name, among="button, a, input"):
        return self.wait(_CONTROL, name, among)

    def press(self, *names, among="button, a"):
        for name in names:
            self.control(name, among).click()


@contextmanager
def firefox(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"headless": True, "workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
    driver = Marionette(bin=need("firefox-esr"), port=port, **options)
    try:
        driver.start_session()
        driver.set_window_rect(width=450, height=800)
        yield Tab(driver.navigate, lambda script, *given: driver.execute_script(script, given, sandbox=None))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a screen of its own."""
    with subprocess.Popen([need("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            home = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
            environment = os.environ | home | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitGTKService(need("WebKitWebDriver"), env=environment)
            with WebKitGTK(WebKitGTKOptions(), service) as driver:
                driver.set_window_size(450, 800)
                yield Tab(driver.get, driver.execute_script)
        finally:
            screen.terminate()
