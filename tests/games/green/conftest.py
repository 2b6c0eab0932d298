import pytest


@pytest.fixture(scope="session")
def rules(frozen):
    return frozen.game("green").rules
