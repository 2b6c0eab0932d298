from pathlib import Path

import pytest

from d6srd.pdf.press import Press
from d6srd.project import Project
from tests.fixtures import FROZEN


@pytest.fixture(scope="session")
def press(frozen):
    return Press(frozen)


@pytest.fixture(scope="session")
def house_press():
    return Press(Project.open(FROZEN, [Path(__file__).with_name("house-rules.yaml")]))


@pytest.fixture(scope="session", params=["press", "house_press"])
def either_press(request):
    return request.getfixturevalue(request.param)
