"""A game with more fields than one page holds, of every type, and its fullest character."""

import json

from tests.small_game import small_project

SYSTEM = """\
character:
  fields:
    class: {name: Class, type: choice, of: classes}
    birthplace: {name: Birthplace, type: text}
    residence: {name: Residence, type: text}
    pronouns: {name: Pronouns, type: text}
    creed: {name: Creed, type: choice, of: {law: Law, doubt: Doubt}}
    age: {name: Age, type: number, least: 15, most: 90}
    str: {name: Strength, type: number, least: 15, most: 90, random: 3d6*5}
    con: {name: Constitution, type: number, least: 15, most: 90, random: 3d6*5}
    siz: {name: Size, type: number, least: 40, most: 90, random: (2d6+6)*5}
    dex: {name: Dexterity, type: number, least: 15, most: 90, random: 3d6*5}
    app: {name: Appearance, type: number, least: 15, most: 90, random: 3d6*5}
    int: {name: Intelligence, type: number, least: 40, most: 90, random: (2d6+6)*5}
    pow: {name: Power, type: number, least: 15, most: 90, random: 3d6*5}
    edu: {name: Education, type: number, least: 40, most: 90, random: (2d6+6)*5}
    def: {name: Defence, type: number, least: 0, most: 5, default: 1}
    max: {name: Most contacts, type: number, least: 0, most: 9}
    hit_die: {name: Hit die, type: dice, default: 1d8}
    sworn: {name: Sworn officer, type: flag}
    licensed: {name: Licensed to carry, type: flag}
    saves: {name: Saves, type: dice_ranks, of: saves, least: "'1d6'"}
    skills: {name: Skills, type: ranks, of: skills, least: 0, most: 80}
    tongues: {name: Languages, type: ranks, most: 99}
    spells: {name: Spells, type: choices, of: spells, most: 8}
    weapons:
      name: Weapons
      type: rows
      fields:
        what: {name: Weapon, type: text}
        skill: {name: Skill, type: number}
        damage: {name: Damage, type: dice}
        weight: {name: Weight, type: number}
        jammed: {name: Jammed, type: flag}
    phobias: {name: Phobias and manias, type: texts}
    harm: {name: Harm, type: number, most: hp, play: true}
    doom: {name: Doom, type: number, most: 10, play: true}
    dying: {name: Dying, type: flag, play: true}
  figures:
    hp: {name: Hit points, formula: (con + siz) // 10}
    mp: {name: Magic points, formula: pow // 5 - sum(spell.upkeep for spell in spells)}
    build: {name: Build, formula: "max(str + siz - 125, 0) // 40"}
    bonus: {name: Damage bonus, formula: "'1d4' if build else 'none'"}
    guard: {name: Guard, formula: def + dex // 20 + class.guard + max + hit_die.highest + saves.body.dice}
    load: {name: Load, formula: sum(w.weight for w in weapons) + len(phobias) + len(gear)}
    points_left: {name: Skill points left, formula: edu * 4 + int * 2 - sum(skills.values()) - sum(tongues.values())}
    best: {name: Best skills, formula: "[rules.skills[id] for id, rank in skills.items() if rank >= 60]"}
  checks:
    overspent: {holds: points_left >= 0, about: skills, say: too many points}
enemy:
  fields:
    str: {name: Strength, type: number}
    con: {name: Constitution, type: number}
    skills: {name: Skills, type: ranks, of: skills}
    attacks: {name: Attacks, type: rows, fields: {what: {name: Attack, type: text}, damage: {name: Damage, type: dice}}}
"""

SKILLS = ["Siła woli", "Firearms (rifle)", *(f"Skill {number}" for number in range(41))]
SPELLS = [f"Sign {number}" for number in range(9)]
LISTS = {
    "skills": {name: {"name": name} for name in SKILLS},
    "classes": {"clerk": {"name": "Clerk", "guard": 0, "text": "Files."}, "medium": {"name": "Medium", "guard": 1}},
    "spells": {name: {"name": name, "upkeep": at % 2, "text": "Look away. " * 7} for at, name in enumerate(SPELLS)},
    "saves": {name: {"name": name} for name in ("Body", "Mind", "Soul")},
}

FULLEST = {
    "game": "moths",
    "name": "Żaneta Παπαδοπούλου-Иванова",
    "class": "Medium",
    "notes": "Remember the case. " * 200 + "The end.",
    "gear": ["Rope, 50 feet", "Lamp"],
    "birthplace": "Łódź",
    "creed": "Doubt",
    "age": 44,
    "str": 90,
    "con": 60,
    "siz": 80,
    "dex": 55,
    "app": 40,
    "int": 85,
    "pow": 75,
    "edu": 90,
    "max": 2,
    "sworn": True,
    "saves": {"Body": "2d6+1"},
    "skills": {name: 60 if at < 2 else 3 for at, name in enumerate(SKILLS)},
    "tongues": {f"Tongue {number}": 5 for number in range(20)},
    "spells": SPELLS[:8],
    "weapons": [{"what": f"Gun {n}", "skill": 40, "damage": "1d10", "weight": n, "jammed": n == 1} for n in range(12)],
    "phobias": ["Mirrors", "Wet wool"],
    "harm": 3,
    "doom": 4,
    "dying": True,
}


def many_fields_project(folder):
    files = {"data/lists.json": json.dumps(LISTS), "data/system/character.yaml": SYSTEM}
    return small_project(folder, files | {"full.json": json.dumps(FULLEST)})
