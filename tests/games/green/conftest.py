import pytest

from d6srd.project import Project


@pytest.fixture(scope="session")
def rules(frozen):
    return frozen.game("green").rules


@pytest.fixture
def house_ruled(frozen, tmp_path):
    """The frozen rules under some house rules, given as the inside of a YAML `{...}`."""

    def load(changes):
        (tmp_path / "ours.yaml").write_text(f"green: {{{changes}}}", "utf-8")
        return Project.open(frozen.root, [tmp_path / "ours.yaml"]).game("green").rules

    return load
