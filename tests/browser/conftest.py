"""A real Chromium, and the built site served under a sub-path."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.serving import serving
from tests.fixtures import need

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser():
    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="session")
def base_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture
def page(browser, base_url):
    """A phone with no service worker. Any console error fails the test."""
    context = browser.new_context(base_url=base_url, service_workers="block", **PHONE)
    page, errors = context.new_page(), []
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    context.close()
    assert errors == []
