import pytest

from tests.browser.builder.driving import Builder


@pytest.fixture
def lite(page, frozen):
    """The builder on the frozen rules, so that figures worked out by hand outlast a change to the real ones."""
    return Builder(page, frozen.playable("d6lite"))


@pytest.fixture
def green(page, frozen):
    return Builder(page, frozen.playable("green"))
