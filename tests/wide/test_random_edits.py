"""After any run of edits, a rebuild gives the same bytes as a build with no cache."""

import os
import re
import shutil
from random import Random

import pytest
from PIL import Image

from tests.cli.test_build import contents
from tests.fixtures import ROOT, run_process
from tests.small_game import write_files
from tests.translating.po_files import fill

MORE = {
    "templates/macros/cry.md": "{% macro cry() %}Salt 1{% endmacro %}",
    "content/saltdelve/mine.md": "# Mine 1\n\n{{ cry() }}, in shaft 1. ![A map](map.png)\n\n[[lode]] ![[lode#Vein]]",
    "content/saltdelve/lode.md": "# Lode\n\n## Vein\n\nIt runs for 1 miles, past [[mine]].",
    "content/saltdelve/spoil.md": "# Spoil\n\nMind your saves.",
}


def renumber(path, before):
    def change(folder, rng):
        text = (folder / path).read_text("utf-8")
        changed, count = re.subn(rf"{before}(\d+)", lambda found: f"{before}{int(found[1]) + 1}", text)
        assert count
        (folder / path).write_text(changed, "utf-8")

    return change


def repaint(folder, rng):
    Image.new("RGB", (rng.randint(50, 900), 60), tuple(rng.randbytes(3))).save(folder / "content/saltdelve/map.png")


def translate(folder, rng):
    assert run_process("translate", "fr", folder).returncode == 0
    fill(
        folder / "locales/fr.po", {"Saves": f"Jets {rng.choice('ABCDEF')}", "Rolling": rng.choice(["Lancer", "Jeter"])}
    )


def rename(folder, rng):
    (folder / "content/saltdelve/lode.md").rename(folder / "content/saltdelve/seam.md")


def delete(folder, rng):
    for path in ("content/saltdelve/spoil.md", "data/enemies/fallen-roof.yaml"):
        (folder / path).unlink()


EDITS = {
    "a page": renumber("content/saltdelve/mine.md", "shaft "),
    "a title": renumber("content/saltdelve/mine.md", "# Mine "),
    "a number": renumber("data/rules.yaml", "least_slots: "),
    "a formula": renumber("data/system/character.yaml", "brawn // "),
    "a character": renumber("data/characters/tibb.yaml", "salt: "),
    "a macro": renumber("templates/macros/cry.md", "Salt "),
    "a picture": repaint,
    "a translation": translate,
    "a rename": rename,
    "a deletion": delete,
}


@pytest.mark.parametrize(("seed", "options"), [(1, ["--no-pdf"]), (2, ["--no-pdf"]), (3, [])])
def test_a_rebuild_equals_a_cold_build(tmp_path, seed, options):
    def build(name):
        cache = os.environ | {"D6SRD_CACHE": str(tmp_path / f"cache-{name}")}
        result = run_process("build", project, "--site-dir", tmp_path / name, *options, env=cache)
        assert result.returncode == 0, result.stderr
        return contents(tmp_path / name)

    rng, project = Random(seed), write_files(shutil.copytree(ROOT / "examples/saltdelve", tmp_path / "game"), MORE)
    repaint(project, rng)
    last = build("kept")
    for step, name in enumerate(rng.sample(list(EDITS), len(EDITS)), 1):
        EDITS[name](project, rng)
        before, last = last, build("kept")
        assert last != before, name
        if step % 5 == 0 or (options and rng.random() < 0.4):  # a cold build is slow, above all with PDFs
            cold = build(f"cold-{step}")
            assert [path for path in last.keys() | cold.keys() if last.get(path) != cold.get(path)] == [], name
