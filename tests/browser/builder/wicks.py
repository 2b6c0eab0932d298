"""An author's game that has a field of every type, purchases and a roll, and no layout for its builder."""

from tests.system.conftest import LANTERNS

ROLLS = """\
rolls:
  test:
    name: Test
    inputs:
      knack: {name: Knack, type: number, least: 0, most: 3}
      lit: {name: Lantern lit, type: flag}
    dice: "{3 if lit else 2}d6kh2 + {knack}"
    outcomes:
      success: {name: Success, when: total >= 8}
      failure: {name: Failure}
"""

CHARACTER = """\
character:
  fields:
    calling: {name: Calling, type: choice, of: callings}
    grit: {name: Grit, type: number, least: 3, most: 18, random: 3d6}
    wits: {name: Wits, type: number, least: 3, most: 18, random: 4d6kh3}
    blade: {name: Blade, type: dice, sides: 6, optional: true}
    knacks: {name: Knacks, type: ranks, of: knacks, least: 0, most: 3}
    tongues: {name: Tongues, type: ranks, most: 2}
    kit: {name: Kit, type: choices, of: gear, most: 4, repeats: true}
    bonds:
      name: Bonds
      type: rows
      fields:
        who: {name: Who, type: text}
        strength: {name: Strength, type: number, least: 0, most: 2}
        sworn: {name: Sworn, type: flag}
    xp: {name: XP, type: number, least: 0, default: 0}
    stress: {name: Stress, type: number, most: 6, play: true}
    harm: {name: Harm, type: number, most: vigour + 10, play: true}
    lit: {name: Lantern lit, type: flag, play: true}
  figures:
    points_left: {name: Points left, formula: rules.starting_points - sum(at_start.knacks.values())}
    vigour: {name: Vigour, formula: "4 + grit // 3 + sum(item.bonus for item in kit)"}
  checks:
    overspent: {holds: points_left >= 0, about: knacks, say: "that is {-points_left} more than you have to share"}
    too_dim: {holds: "calling.id != 'sage' or wits >= 9", about: calling, say: a Sage needs 9 Wits}
  budget: {has: xp, unit: XP}
  purchases:
    toughen: {name: Toughen up, text: One more Grit., price: 2, sets: {grit: grit + 1}}
    train:
      name: Train a Knack
      inputs: {knack: {name: Knack, type: choice, of: knacks}}
      checks: {top: {holds: "knacks[knack] < 3", say: "{knack} is at its best"}}
      price: knacks[knack] + 1
      label: "{knack} to {knacks[knack] + 1}"
      sets: {knacks: "knacks | {knack.id: knacks[knack] + 1}"}
    trade:
      name: Trade
      inputs:
        item: {name: Item, type: choice, of: gear}
        many: {name: How many, type: number, least: 1, most: 3}
      price: many
      sets: {kit: "kit + [item for each in range(many)]"}
"""

WICKS = LANTERNS | {
    "data/callings.yaml": "callings: {scout: {name: Scout, text: First through the door.}, sage: {name: Sage}}",
    "data/system/character.yaml": CHARACTER,
    "data/system/rolls.yaml": ROLLS,
}

WICK = {
    "game": "lanterns",
    "name": "Wick",
    "calling": "Sage",
    "grit": 9,
    "wits": 12,
    "blade": "1d6+1",
    "knacks": {"Nerve": 2, "Old lore": 1},
    "tongues": {"Cant": 1},
    "kit": ["Rope", "Rope"],
    "bonds": [{"who": "Tallow", "strength": 2, "sworn": True}],
    "xp": 9,
    "purchases": [{"toughen": True}, {"train": "Nerve"}, {"trade": {"item": "Oil", "many": 2}}],
    "stress": 2,
    "harm": 5,
    "lit": True,
}
