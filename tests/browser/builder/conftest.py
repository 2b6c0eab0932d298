import pytest

from tests.browser.builder.driving import Builder
from tests.browser.conftest import PHONE


@pytest.fixture(scope="module")
def _tab(browser, base_url):
    with browser.new_context(base_url=base_url, service_workers="block", **PHONE) as context:
        yield context.new_page()


@pytest.fixture
def page(_tab):
    """One tab serves a whole module, since starting a tab costs more than most of these tests."""
    _tab.set_viewport_size(PHONE["viewport"])
    yield _tab
    errors = _tab.page_errors(filter="all") + [
        each.text for each in _tab.console_messages(filter="all") if each.type == "error"
    ]
    _tab.unroute_all()
    _tab.evaluate("localStorage.clear()")
    _tab.goto("about:blank")
    _tab.clear_page_errors()
    _tab.clear_console_messages()
    assert errors == []


@pytest.fixture
def lite(page, frozen):
    """The builder on the frozen rules, so that figures worked out by hand outlast a change to the real ones."""
    return Builder(page, frozen.playable("d6lite"))


@pytest.fixture
def green(page, frozen):
    return Builder(page, frozen.playable("green"))
