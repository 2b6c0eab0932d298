"""A real Chromium, and the built site served under a sub-path.

Tests click unless touch itself is in question, since a tap can return before its click has been handled.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.serving import serving
from tests.fixtures import QUIET, need

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)  # as long as Playwright gives an action, for a busy machine


@pytest.fixture
def phone_that_remembers(browser, base_url):
    """A phone with the back/forward cache, which Playwright turns off. It can't wait for a page that Back restores."""
    options = {"executable_path": need("chromium"), "args": [*QUIET, "--disable-gpu"]}
    with browser.browser_type.launch(ignore_default_args=["--disable-back-forward-cache"], **options) as remembering:
        yield remembering.new_page(base_url=base_url, service_workers="block", **PHONE)


@pytest.fixture(scope="session")
def base_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture(scope="module")
def _tab(browser, base_url):
    """One tab serves a whole module, since starting a tab costs more than most tests."""
    with browser.new_context(base_url=base_url, service_workers="block", **PHONE) as context:
        yield context.new_page()


@pytest.fixture
def page(_tab):
    """A phone with no service worker and nothing stored. Any console error fails the test."""
    yield _tab
    messages = _tab.console_messages(filter="all")
    errors = _tab.page_errors(filter="all") + [each.text for each in messages if each.type == "error"]
    _tab.unroute_all()
    _tab.evaluate("location.host && localStorage.clear()")
    _tab.evaluate("location.host && addEventListener('pagehide', () => sessionStorage.clear())")
    _tab.goto("about:blank")
    _tab.set_viewport_size(PHONE["viewport"])
    _tab.emulate_media(color_scheme="light")
    _tab.clear_page_errors()
    _tab.clear_console_messages()
    assert errors == []
