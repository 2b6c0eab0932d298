import json

import pytest
import yaml

from d6srd.project import Project
from tests.fixtures import FROZEN


@pytest.fixture
def rules(frozen):
    return frozen.game("d6lite").rules


@pytest.fixture
def write(tmp_path):
    """Writes a YAML file, given as text or as data."""

    def write(content, name="file"):
        file = tmp_path / f"{name}.yaml"
        file.write_text(content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False), "utf-8")
        return file

    return write


@pytest.fixture
def housed(write):
    """The frozen game under some house rules."""
    return lambda **changes: Project.open(FROZEN, [write({"d6lite": changes}, "house")]).playable("d6lite")


@pytest.fixture
def answer(d6srd):
    """What a command prints under --json."""

    def run(*arguments):
        result = d6srd(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run
