"""Runs the examples in docstrings, and loads the fixtures that the tests share."""

import pytest

from d6srd.games import BUILT_IN

pytest.register_assert_rewrite("tests.browser.fight.walking")
pytest_plugins = ["tests.fixtures"]


@pytest.fixture(autouse=True)
def _rules_for_docstrings(request, doctest_namespace, frozen):
    """A docstring in a game's folder sees that game's frozen data as `rules`."""
    for game_id in BUILT_IN if isinstance(request.node, pytest.DoctestItem) else ():
        if request.path.is_relative_to(request.config.rootpath / "d6srd" / "games" / game_id):
            doctest_namespace["rules"] = frozen.game(game_id).rules
