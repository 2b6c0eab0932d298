"""Runs the examples in docstrings, and loads the fixtures that the tests share."""

import pytest

from d6srd.games import BUILT_IN

pytest.register_assert_rewrite("tests.browser.fight.walking")
pytest_plugins = ["tests.fixtures"]


@pytest.fixture(autouse=True)
def _rules_for_docstrings(request, doctest_namespace, frozen):
    """A docstring in a game's folder sees that game's frozen data as `rules`."""
    if isinstance(request.node, pytest.DoctestItem) and (game_id := request.path.parent.name) in BUILT_IN:
        doctest_namespace["rules"] = frozen.game(game_id).rules
