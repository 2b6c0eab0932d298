import pytest

from d6srd.project import Project


@pytest.fixture(scope="session")
def game(frozen):
    return frozen.game("green")


@pytest.fixture(scope="session")
def rules(frozen):
    return frozen.game("green").rules


@pytest.fixture
def housed(frozen, tmp_path):
    """The frozen game under some house rules, given as the inside of a YAML `{...}`."""

    def load(changes):
        (tmp_path / "ours.yaml").write_text(f"green: {{{changes}}}", "utf-8")
        return Project.open(frozen.root, [tmp_path / "ours.yaml"]).game("green")

    return load


@pytest.fixture
def house_ruled(housed):
    return lambda changes: housed(changes).rules
