"""The package works away from its checkout."""

import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.build import build_wheel

from tests.fixtures import ROOT

pytestmark = pytest.mark.slow


def test_a_wheel_builds_the_same_srd_as_the_checkout(site, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))).extractall(tmp_path / "packages")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "packages")}
    script = "import d6srd.cli; assert 'packages' in d6srd.cli.__file__; d6srd.cli.main()"
    subprocess.run([sys.executable, "-c", script, "build"], cwd=elsewhere, env=environment, check=True)

    def names(folder):
        return sorted(path.relative_to(folder) for path in folder.rglob("*"))

    assert names(elsewhere / "site") == names(site)
    for pattern in ("downloads/*-sheet-*.pdf", "*/tables/*.json"):
        for file in site.glob(pattern):
            assert (elsewhere / "site" / file.relative_to(site)).read_bytes() == file.read_bytes(), file
