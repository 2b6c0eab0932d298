"""An author's own game, through the command."""

import json
import re

import pytest
import yaml

from d6srd.project import Project
from tests.fixtures import edit, run_process
from tests.small_game import small_project, write_files

ADVANCES = """\
formulas:
  step_price(rank): 2 * rank
character:
  fields:
    knacks: {name: Knacks, type: ranks, of: knacks, most: 3}
    xp: {name: XP, type: number, default: 0}
  variables: {toughness: 0}
  figures:
    began: {name: Began with, formula: at_start.knacks.old_lore}
    vigour: {name: Vigour, formula: 4 + toughness + knacks.old_lore}
    spent: {name: Spent, formula: "[each.price for each in purchases]"}
  budget: {has: xp, unit: XP}
  purchases:
    knack:
      name: A Knack
      inputs: {knack: {name: Knack, type: choice, of: knacks}}
      checks: {top: {holds: "knacks[knack] < 3", say: "{knack} is at the top"}}
      price: step_price(knacks[knack] + 1)
      sets: {knacks: "knacks | {knack: knacks[knack] + 1}"}
    toughen: {name: Toughen, price: vigour, sets: {toughness: toughness + 1}}
"""


def test_a_legal_character_gives_each_figure_by_id(lanterns):
    assert lanterns.verdict("GRIT: 11\nknacks: {Nerve: 2, old_lore: 1}\nkit: rope, CHALK") == {
        "game": "lanterns",
        "name": "Wick",
        "legal": True,
        "problems": [],
        "todo": [],
        "points_left": 0,
        "vigour": 4 + 3 + 3,
    }


def test_every_problem_has_its_line(lanterns):
    result = lanterns.check("grit: 19\nknacks:\n  Nerve: 4\n  Nimbel: 1\nkit: [Rope, Oil, rope]")
    assert result.exit_code == 1
    assert result.stderr.strip().splitlines() == [
        "who.yaml:3:1: Grit is 19, and can't be more than 18; lower it",
        "who.yaml:4:1: That is 1 more than you have to share. (see “Choosing Knacks”)",
        "who.yaml:5:3: 'Nerve' is 4, and can't be more than 3; lower it",
        "who.yaml:6:3: there is no 'Nimbel' in Knacks; did you mean 'Nimble'?",
        "who.yaml:7:1: Kit has room for 2, and holds 3; remove 1",
        "who.yaml:7:18: Rope is listed twice; keep one",
    ]


def test_a_column_keeps_within_its_least_and_most(lanterns):
    lanterns.declare("""character:
      fields:
        grit: {name: Grit, type: number}
        debts: {name: Debts, type: rows, fields: {owed: {name: Owed, type: number, least: 1, most: grit}}}""")
    result = lanterns.check("grit: 4\ndebts:\n- {owed: 0}\n- {owed: 4}\n- {}\n- {owed: 5}")
    assert result.stderr.strip().splitlines() == [
        "who.yaml:5:3: 'Owed' is 0, and can't be less than 1; raise it",
        "who.yaml:8:3: 'Owed' is 5, and can't be more than 4; lower it",
    ]


@pytest.mark.parametrize(
    ("grit", "error"),
    [
        ("{name: Grit, type: number}", r"\.yaml:5:\d+: in `6 / grit`: this divides by zero"),
        ("{name: Grit, type: number, rule: nonsense}", r"\.yaml:3:\d+: no entry has the id 'nonsense'"),
    ],
)
def test_a_system_that_was_checked_in_an_earlier_run_gives_the_same_errors(tmp_path, grit, error):
    system = f"Character:\n  fields:\n    grit: {grit}\n  figures:\n    share: {{name: Share, formula: 6 / grit}}"
    folder = small_project(tmp_path, {"data/system/own.yaml": system, "who.yaml": "{game: moths, name: Wick, grit: 0}"})
    for _ in range(2):
        assert re.search(error, run_process("character", "check", "who.yaml", cwd=folder).stderr)


def test_a_missing_input_leaves_its_figure_blank_and_is_left_to_do(lanterns):
    verdict = lanterns.verdict("kit: Oil")
    assert (verdict["legal"], verdict["vigour"], verdict["todo"]) == (True, None, ["Grit is not filled in"])
    assert "Left to do:\n  Grit is not filled in" in lanterns.check("").stdout


def test_a_figure_keeps_its_spelling_and_a_map_by_entry_is_printed_with_names(lanterns):
    lanterns.declare("""character:
      fields:
        knacks: {name: Knacks, type: ranks, of: knacks}
        friends: {name: Friends, type: ranks}
      figures:
        hit-points: {name: Hit points, formula: 4 + knacks.nerve}
        totals: {name: Totals, formula: "{id: rank + hit_points for id, rank in knacks.items() if rank}"}
        known: {name: Known, formula: friends}""")
    typed = "knacks: {Nerve: 1, Old lore: 2}\nfriends: {rope: 3}"
    verdict, printed = lanterns.verdict(typed), " ".join(lanterns.check(typed).stdout.split())
    assert (verdict["hit-points"], verdict["totals"]) == (5, {"nerve": 6, "old-lore": 7})
    assert "Totals Nerve 6, Old lore 7 Known rope 3" in printed
    lanterns.write({"data/characters/wick.yaml": f"name: Wick\n{typed}"})
    page = "# Wick\n\n{% if characters()[0].figures.hit_points != 5 %}{{ wrong }}{% endif %}"
    lanterns.write({"content/wick.md": page})
    assert lanterns.run("check").exit_code == 0


def test_fields_may_have_the_names_that_python_keeps(lanterns):
    numbers = ("str", "int", "def", "max", "copy", "json", "model_year", "hit-points")
    fields = {name: {"name": name, "type": "number"} for name in numbers}
    fields |= {key: {"name": key, "type": "choice", "of": "gear"} for key in ("class", "kind")}
    formula = "max(str, int, def, max) + class.bonus + kind.bonus + copy + json + model_year + hit_points"
    lanterns.declare(
        json.dumps({"character": {"fields": fields, "figures": {"sum": {"name": "S", "formula": formula}}}})
    )
    typed = "".join(f"{name}: {number}\n" for number, name in enumerate(numbers, 1))
    assert lanterns.verdict(f"{typed}class: Chalk\nkind: Rope")["sum"] == 4 + 2 + 1 + 5 + 6 + 7 + 8


def test_purchases_are_made_in_order_at_the_price_of_their_moment(lanterns):
    lanterns.declare(ADVANCES)
    bought = "".join(f"- {each}\n" for each in ("toughen", "knack: Old lore", "knack: Old lore", "toughen: true"))
    verdict = lanterns.verdict(f"knacks: {{Old lore: 2}}\nxp: 19\npurchases:\n{bought}")
    assert (verdict["began"], verdict["vigour"], verdict["spent"]) == (2, 9, [6, 6, 8])
    assert verdict["problems"] == [
        "who.yaml:8:3: Old lore is at the top",
        "who.yaml:9:3: the XP run out here: the purchases cost 20 XP, and there are 19 to spend",
    ]


def test_house_rules_reach_the_system(lanterns):
    lanterns.write({"ours.yaml": "lanterns:\n  system:\n    character: {figures: {vigour: {formula: grit * 2}}}"})
    assert lanterns.verdict("grit: 9", "--house-rules", "ours.yaml")["vigour"] == 18
    edit(lanterns.folder / "ours.yaml", "grit * 2", "grot * 2")
    assert "ours.yaml:3:36: in `grot * 2`: nothing is called" in lanterns.check("", "--house-rules", "ours.yaml").stderr


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("girt + 1", "nothing is called 'girt'; did you mean 'grit'?"),
        ("points-left + 1", "did you mean 'points_left'? A hyphen in a formula is a minus"),
        ("starting_points", "did you mean 'rules.starting_points'?"),
        ("sum(item.bonsu for item in kit)", "there is no 'bonsu' in item; did you mean 'bonus'?"),
        ("knacks.nreve", "did you mean 'nerve'?"),
        ("vigour + 1", "this goes round in a circle: vigour needs vigour"),
        ("grit + kit", "a number is needed here, not a list"),
        ("'rope' in kit", "compare the entry's .id"),
        ("grit = 3", "compare with ==, not ="),
        ("2d6 + grit", "a formula rolls no dice"),
        ("1 if grit", "each `if` needs its `else`"),
        ("flor(grit)", "did you mean 'floor'?"),
        ("abs(1, 2)", "wrong number of values"),
        ("open('x').read()", "there is no .read()"),
        ("grit.__class__", "something that has a '__class__' is needed here"),
        ("-" * 99 + "1", "nested deeper than the limit"),
        ("1 / (grit - 9)", "this divides by zero"),
        ("9 ** 9 ** 9", "limit of"),
        ("len(range(10 ** 12))", "limit of 1,000,000 steps"),
        ("sum(a + b for a in range(grit * 999) for b in range(9999))", "limit of 1,000,000 steps"),
        ("[[[c for x in b] for b in [c for y in c]] for c in [range(grit * 30)]]", "limit of 1,000,000 steps"),
    ],
)
def test_a_bad_formula_gets_its_line_and_a_plain_reason(lanterns, formula, reason):
    old = '"4 + grit // 3 + sum(item.bonus for item in kit)"'
    line = edit(lanterns.folder / "data/system/character.yaml", old, json.dumps(formula))
    result = lanterns.check("grit: 9")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"data/system/character.yaml:{line}:")
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("of: gear", "of: gaer", "there is no 'gaer' in rules; did you mean 'gear'?"),
        ("of: gear", "of: starting_points", "no collection"),
        ("of: gear, ", "", "a field of type choices needs 'of'"),
        ("type: number", "type: numbr", "'type' should be 'number'"),
        ("random: 3d6", "random: 3x", "'3x'"),
        ("random: 3d6", "randm: 3d6", "did you mean 'random'?"),
        ("random: 3d6", "default: [1]", "is not one that a number can hold"),
        ("about: knacks", "about: knack", "there is no field 'knack'"),
        ("rule: choosing-knacks", "rule: choosing", "no entry has the id 'choosing'"),
        ("{-points_left}", "{-points_left", "is never closed"),
        ("    vigour:", "    legal:", "every verdict has its own 'legal'"),
    ],
)
def test_a_slip_in_a_declaration_gets_its_line(lanterns, old, new, reason):
    line = edit(lanterns.folder / "data/system/character.yaml", old, new)
    error = lanterns.check("").stderr
    assert error.startswith(f"data/system/character.yaml:{line}:")
    assert reason in error


def test_a_system_that_has_passed_is_checked_again_when_the_rules_change(lanterns):
    assert [lanterns.check("").exit_code for _ in range(2)] == [0, 0]
    edit(lanterns.folder / "data/rules.yaml", "bonus: 1}, chalk: {name: Chalk, bonus: 2}", "plus: 1}")
    assert all("there is no 'bonus' in item" in lanterns.check("").stderr for _ in range(2))


def test_a_rank_past_the_end_of_a_table_is_the_characters_fault(lanterns):
    edit(lanterns.folder / "data/system/character.yaml", "4 + grit // 3", "range(19)[grit]")
    verdict = lanterns.verdict("grit: 30")
    assert (verdict["vigour"], len(verdict["problems"])) == (None, 1)


SPREAD = """\
character:
  fields:
    knacks: {name: Knacks, type: ranks, of: knacks, least: -1, most: 2}
    tool: {name: Tool, type: choice, of: gear}
    spares: {name: Spares, type: choices, of: "[item for item in rules.gear.values() if item != tool]", least: 1}
  checks:
    spread: {holds: "sorted(knacks.values()) == [-1, 0, 2]", about: knacks, say: "Share −1, 0 and +2."}
"""

NUMBERS = "character:\n  fields:\n" + "".join(
    f"    {key}: {{name: {key}, type: number, least: 0, most: 5}}\n" for key in "abcdefgh"
)
NUMBERS += """\
    level: {name: Level, type: number, least: 1, most: 9, default: 1}
  figures:
    points_left: {name: Points left, formula: "5 + level - sum([a, b, c, d, e, f, g, h])"}
  checks:
    overspent: {holds: points_left >= 0, say: Too many.}
"""
OWN_WORDS = """\
character:
  fields:
    tricks: {name: Trick, type: ranks, least: 1, most: 3}
    home-town: {name: Home town, type: text}
  checks:
    five: {holds: sum(tricks.values()) == 5, about: Tricks, say: Share five.}
    homeless: {holds: home_town, about: home-town, say: Name one.}
"""


@pytest.mark.parametrize("system", [None, SPREAD, ADVANCES, NUMBERS, OWN_WORDS], ids=range(5))
def test_random_characters_are_legal_finished_and_varied(lanterns, system):
    if system:
        lanterns.declare(system)
    made = [lanterns.run("character", "random", "lanterns", "--seed", seed).stdout for seed in range(8)]
    assert len(set(made)) > 4
    for text in made:
        verdict = lanterns.verdict(text.partition("name: A stranger\n")[2])
        assert (verdict["problems"], verdict["todo"], verdict.get("points_left", 0)) == ([], [], 0)


def test_checks_that_nobody_can_pass_are_named(lanterns):
    edit(lanterns.folder / "data/system/character.yaml", "points_left >= 0", "points_left > 9")
    result = lanterns.run("character", "random", "lanterns")
    assert result.exit_code == 2
    assert "no random character was legal" in result.stderr


def test_a_file_is_written_by_its_ending_and_never_over_another(lanterns):
    edit(lanterns.folder / "data/rules.yaml", "name: Nerve", "name: Męstwo")
    random = ("character", "random", "lanterns", "--seed", 2, "-o")
    assert [lanterns.run(*random, name).exit_code for name in ("a.yaml", "a.JSON", "a.txt")] == [0, 0, 2]
    text = (lanterns.folder / "a.yaml").read_text("utf-8")
    assert "Męstwo" in text
    assert json.loads((lanterns.folder / "a.JSON").read_bytes()) == yaml.safe_load(text)
    assert json.loads(lanterns.run("character", "convert", "a.yaml").stdout) == yaml.safe_load(text)
    lanterns.write({"a.yaml": "mine"})
    assert "--force" in lanterns.run(*random, "a.yaml").stderr
    assert (lanterns.folder / "a.yaml").read_text() == "mine"
    lanterns.run(*random, "a.yaml", "--force")
    assert (lanterns.folder / "a.yaml").read_text("utf-8") == text


def test_check_reads_ready_made_files_and_examples_and_names_what_nothing_reads(lanterns):
    litter = ("x.yaml~", "x.yaml.bak", "#x.yaml#", "~$x.yaml")
    lanterns.write(
        {f"data/{folder}{name}": "{" for folder in ("", "system/", "characters/", "old/") for name in litter}
    )
    lanterns.write(
        {
            "data/system/more.yaml": "enemy:\n  fields: {hp: {name: HP, type: number, most: 9}}\nexamples:\n"
            "  right: {character: {grit: 6}, answers: {vigour: 6, at_start.grit: 6}}\n"
            "  wrong: {character: {grit: 9}, answers: {vigour: 6}}\n",
            "data/characters/wick.yaml": "game: Lanterns\nname: Wick\ngrit: 2",
            "data/enemies/moth.yaml": "kind: enemy\nname: Moth\nhp: 10",
            "data/old/spells.yaml": "spells: {}",
            "data/old/spells.csv": "name\nSpark",
        }
    )
    assert [line.split(";")[0] for line in lanterns.run("check").stderr.splitlines() if line.startswith("data/")] == [
        "data/characters/wick.yaml:3:1: Grit is 2, and can't be less than 3",
        "data/enemies/moth.yaml:3:1: HP is 10, and can't be more than 9",
        "data/old/spells.csv:1:1: nothing reads this file",
        "data/old/spells.yaml:1:1: nothing reads this file",
        "data/system/more.yaml:5:43: this example is outdated: `vigour` now gives 7, not 6",
    ]


def test_a_house_rules_project_adds_its_own_party_and_enemies(tmp_path, srd):
    files = {
        "d6srd.yaml": "title: Ours\nextends: d6lite\nhouse_rules: [ours.yaml]",
        "ours.yaml": "d6lite: {starting_cp: 40}",
        "data/characters/zed.yaml": "game: d6lite\nname: Zed\nskills: {Cook: 2}",
        "data/enemies/zog.yaml": "game: d6lite\nkind: enemy\nname: Zog",
    }
    project = Project.open(write_files(tmp_path, files))
    game, usual = project.playable("d6lite"), srd.playable("d6lite")
    assert [file.id for file in game.characters] == [*(file.id for file in usual.characters), "zed"]
    assert (game.enemies[-1].creature.name, project.unread_data()) == ("Zog", [])
