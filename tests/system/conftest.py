import json

import pytest

from tests.small_game import write_files

LANTERNS = {
    "d6srd.yaml": "title: Lanterns\ngames: {lanterns: data}\n",
    "content/index.md": """\
# Lanterns

{{ explain("choosing-knacks") }}
{{ table(rules.knacks) }}
{{ table(rules.gear) }}
""",
    "data/rules.yaml": """\
name: Lanterns
version: "1"
source: {title: Lanterns, author: The test suite, license: CC0-1.0}
starting_points: 3
rules:
  choosing-knacks: {name: Choosing Knacks, text: "Share {starting_points} points."}
knacks: {nerve: {name: Nerve}, nimble: {name: Nimble}, old-lore: {name: Old lore}}
gear: {rope: {name: Rope, bonus: 1}, chalk: {name: Chalk, bonus: 2}, oil: {name: Oil}}
""",
    "data/system/character.yaml": """\
character:
  fields:
    grit: {name: Grit, type: number, least: 3, most: 18, random: 3d6}
    knacks: {name: Knacks, type: ranks, of: knacks, least: 0, most: 3}
    kit: {name: Kit, type: choices, of: gear, most: 2}
  figures:
    points_left: {name: Points left, formula: rules.starting_points - sum(knacks.values())}
    vigour: {name: Vigour, formula: "4 + grit // 3 + sum(item.bonus for item in kit)"}
  checks:
    overspent:
      holds: points_left >= 0
      about: knacks
      rule: choosing-knacks
      say: "That is {-points_left} more than you have to share."
""",
}


class Lanterns:
    """A small game of an author's own, and the command run inside it."""

    def __init__(self, folder, d6srd):
        self.folder, self._d6srd = write_files(folder, LANTERNS), d6srd

    def write(self, files):
        write_files(self.folder, files)

    def declare(self, system):
        self.write({"data/system/character.yaml": system})

    def run(self, *arguments):
        return self._d6srd(*arguments, cwd=self.folder)

    def check(self, text, *options):
        self.write({"who.yaml": f"game: lanterns\nname: Wick\n{text}"})
        return self.run("character", "check", "who.yaml", *options)

    def verdict(self, text, *options):
        result = self.check(text, "--json", *options)
        assert result.exit_code in (0, 1), result.stderr
        return json.loads(result.stdout)


@pytest.fixture
def lanterns(tmp_path, d6srd):
    return Lanterns(tmp_path / "lanterns", d6srd)
