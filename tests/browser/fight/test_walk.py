"""A short random walk. tests/wide/test_long_walk.py goes further, and through more games."""

import pytest

from tests.browser.fight.walking import walk
from tests.fixtures import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["d6lite", "green"])
def test_a_short_walk(page, base_url, d6srd, tmp_path, game):
    walked = walk(page, base_url, game, d6srd, ROOT, tmp_path, seed=1, steps=8)
    assert min(walked.undone, walked.judged) > 0
