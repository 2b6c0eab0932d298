"""Prints pip constraints that hold each direct dependency at the lowest version that pyproject.toml allows."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement


def lower_bounds():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    bounds = {}
    for each in map(Requirement, project["dependencies"]):
        versions = [part.version for part in each.specifier if part.operator in (">=", "==", "~=")]
        assert versions, f"{each.name} needs a lower bound in pyproject.toml"
        bounds[each.name] = versions[0]
    return bounds


if __name__ == "__main__":
    print(*(f"{name}=={version}" for name, version in lower_bounds().items()), sep="\n")
