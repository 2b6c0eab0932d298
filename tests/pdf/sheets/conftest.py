from pathlib import Path

import pytest

from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import Project
from tests.fixtures import FROZEN


@pytest.fixture(scope="session")
def writer(frozen):
    return SheetWriter(frozen)


@pytest.fixture(scope="session")
def house_writer():
    return SheetWriter(Project.open(FROZEN, [Path(__file__).with_name("house-rules.yaml")]))


@pytest.fixture(scope="session", params=["writer", "house_writer"])
def either_writer(request):
    return request.getfixturevalue(request.param)
