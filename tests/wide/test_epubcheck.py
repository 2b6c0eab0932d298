import subprocess
from pathlib import Path

import pytest

from d6srd.games import BUILT_IN
from tests.books.odd_game import ODD_FILES
from tests.fixtures import need, run_process
from tests.small_game import small_project


def assert_valid(epub):
    program = Path(need("epubcheck")).resolve()  # Debian's is a link to the jar, which not every kernel can run
    command = [need("java"), "-jar", program] if program.suffix == ".jar" else [program]
    result = subprocess.run([*command, "--failonwarnings", epub], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_our_epubs_are_valid(site, game_id):
    assert_valid(site / f"downloads/{game_id}-rulebook.epub")


def test_an_epub_is_valid_whatever_html_its_author_wrote(tmp_path):
    project = small_project(tmp_path, ODD_FILES)
    assert run_process("build", project).returncode == 0
    assert_valid(project / "site/downloads/moths-rulebook.epub")
