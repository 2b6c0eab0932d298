"""The hand-written answers in the examples hold for the real rules."""

import pytest

from d6srd.pages.examples import outdated_answers
from d6srd.project import Project
from tests.fixtures import ROOT


@pytest.mark.parametrize("game", Project.open(ROOT).data_folders)
def test_the_answers_hold(srd, game):
    assert list(map(str, outdated_answers(srd, game))) == []
