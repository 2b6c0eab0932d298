"""A small compendium, as a designer would keep it: items in a spreadsheet, and monsters in YAML."""

import json

from lxml import html

from tests.small_game import write_files

FILES = {
    "d6srd.yaml": "title: Marsh\ngames: {marsh: data}\nrepository: https://github.com/a/marsh\n",
    "data/about.yaml": """\
name: Marsh
version: "1"
source: {title: Marsh, author: The test suite, license: CC0-1.0}
oil: 6
""",
    "data/items.csv": """\
Name,Kind,Cost,Weight,Damage,Text
Boat hook,Weapon,4,2,1d6,"Pulls, and prods."
Éclair knot,relic,1200,0.5,,Costs {cost}.
Sling,Weapon,1,0.1,d4+d6,
""",
    "data/monsters.yaml": """\
monsters:
  hound:
    name: Bog hound
    hp: 4
    carries: sling, Boat Hook
    text: It is **not** tame.
    markdown: |
      It has **{hp} HP** and fears the [eel's bite](rule:monsters.eel.moves.bite).

      - Tracks
      - Howls
    moves:
      bite: {name: Bite, reach: 1, text: "Reaches {reach}, with all {hp} HP behind it."}
  eel:
    name: Giant eel
    hp: 9
    moves:
      bite: {name: Bite}
      coil: {name: Coil, aliases: [constrict], markdown: It *squeezes*.}
""",
    "data/system/collections.yaml": """\
collections:
  items:
    name: Items
    cards: true
    fields:
      kind: {name: Kind, type: choice, of: {weapon: Weapon, relic: Relic}}
      cost: {name: Cost, type: number, least: 0, show: "{cost} sp"}
      weight: {name: Weight, type: number, decimals: true, default: 1}
      damage: {name: Damage, type: dice, optional: true}
  monsters:
    fields:
      hp: {name: HP, type: number, most: rules.oil * 10}
      carries: {name: Carries, type: choices, of: items}
    collections:
      moves:
        name: Moves
        fields:
          reach: {name: Reach, type: number, optional: true}
""",
    "content/items.md": "# Items\n\n{{ table(rules.items) }}\n",
    "content/monsters.md": "# Monsters\n\n{{ statblock(rules.monsters) }}\n",
}


def marsh(folder, files=None):
    """A file given as None is left out."""
    return write_files(folder / "marsh", {name: it for name, it in (FILES | (files or {})).items() if it is not None})


class Site:
    """A project's site, built by the command."""

    def __init__(self, d6srd, folder, *options, pdf=False):
        result = d6srd("build", "--strict", *(() if pdf else ("--no-pdf",)), *options, cwd=folder)
        assert result.exit_code == 0, result.output
        self.folder = folder / "site"

    def page(self, url):
        return html.parse(self.folder / url / "index.html", html.HTMLParser(encoding="utf-8")).getroot()

    def rows(self, url):
        """The text of each table's cells, by row."""
        rows = self.page(url).xpath("//article//tr[not(ancestor::template)]")
        return [[text(cell) for cell in row] for row in rows]

    def json(self, path):
        return json.loads((self.folder / path).read_bytes())


def text(element):
    return " ".join(element.text_content().split())
