"""Long random walks over the builder and the fight page of our games and of the examples."""

import pytest

from tests.browser.builder.test_example_games import served  # noqa: F401
from tests.browser.conftest import _tab, base_url, page  # noqa: F401
from tests.browser.fight.walking import walk
from tests.fixtures import EXAMPLES, ROOT


@pytest.mark.parametrize("game", ["d6lite", "green"])
def test_our_games(page, base_url, d6srd, tmp_path, game):  # noqa: F811
    walked = walk(page, base_url, game, d6srd, ROOT, tmp_path, seed=2, steps=100)
    assert min(walked.undone, walked.judged, walked.attacks) > 0


@pytest.mark.parametrize("game", ["saltdelve", "night-ferry", "rooftops"])
def test_the_examples(page, served, d6srd, tmp_path, game):  # noqa: F811
    walked = walk(page, served(EXAMPLES / game, "--no-pdf"), game, d6srd, EXAMPLES / game, tmp_path, seed=2, steps=40)
    assert min(walked.undone, walked.judged, walked.attacks) > 0
