"""A game with a roll of each kind that published games use."""

from tests.small_game import small_project

LISTS = """\
difficulties:
  dim: {name: Dim, target: 7}
  dark: {name: Dark, target: 9, aliases: [black]}
"""
ROLLS = """\
rolls:
  test:
    name: Test
    inputs:
      knack: {name: Knack, type: number, least: 0, most: 3}
      difficulty: {name: Difficulty, type: choice, of: difficulties}
      helped: {name: Helped, type: flag}
    dice: "{3 if helped else 2}d6kh2 + {knack}"
    outcomes:
      brilliant: {name: Brilliant, when: "faces == [6, 6]", good: true}
      success: {name: Success, when: total >= difficulty.target, good: true}
      failure: {name: Failure, good: false, text: "You are {difficulty.target - total} short."}
  oath:
    name: Oath
    inputs:
      knack: {name: Knack, type: number, default: 2}
      bold: {name: Bold, type: flag}
    dice: {hero: "d6{knack:+} + {bold}", dark: {name: The dark, dice: 2d10}}
    outcomes:
      strong-hit: {name: Strong hit, when: "hero.total > dark.faces[0]"}
      weak-hit: {name: Weak hit, when: "hero.total > dark.faces[-1]"}
      miss: {name: Miss}
  heist:
    name: Heist
    inputs:
      pool: {name: Pool, type: number, least: 0}
    dice: "{f'{pool}d6' if pool else '2d6kl1'}"
    outcomes:
      critical: {name: Critical, when: faces.count(6) >= 2}
      clean: {name: Clean, when: "faces[0] == 6"}
      messy: {name: Messy, when: max(faces) >= 4}
      bad: {name: Bad}
  hunt:
    name: Hunt
    inputs:
      pool: {name: Pool, type: number, least: 1, most: 12}
      target: {name: Target, type: number, least: 6, most: 9, default: 8}
    variables:
      hits: len([face for face in faces if face >= target])
    dice: "{pool}d10"
    outcomes:
      botch: {name: Botch, when: not hits and 1 in faces}
      miss: {name: Miss, when: not hits}
      hit: {name: Hit, say: "{hits:hit/hits}"}
  stunt:
    name: Stunt
    inputs:
      trait: {name: Trait, type: choice, of: {d4: d4, d8: d8}}
      lamps: {name: Lamps, type: choices, of: lamps}
    dice: {own: "{trait}!! + {sum(lamp.glow for lamp in lamps)}", wild: d6!!}
    variables:
      best: max(own.total, wild.total)
    outcomes:
      legend: {name: Legend, when: best >= 500}
      success: {name: Success, when: best >= 4}
      failure: {name: Failure}
    explain:
      - {say: "The better of the two is {best}."}
  race:
    name: Race
    inputs:
      speed: {name: Speed, type: dice, default: 1d6+1}
    dice: {you: "{speed}", them: d6}
    outcomes:
      level: {name: Level, when: you.total == them.total, again: true}
      first: {name: First, when: you.total > them.total, good: true}
      second: {name: Second, good: false}
  burn:
    name: Burn
    inputs:
      heat: {name: Heat, type: number, least: 1, most: 4, default: 2}
    checks:
      unlucky: {holds: heat != 3, say: a flame is never of heat 3}
    dice: "{heat}d4! * 10 - 4dF"
"""
# Two outcomes share a name. By hand: a Hit is 3 in 6, or 4 in 6 with the charm.
LUCK = {
    "data/system/same-names.yaml": """\
rolls:
  luck:
    name: Luck
    inputs: {charm: {name: Charm, type: choice, of: {bare: {name: Bare, need: 4}, foot: {name: Foot, need: 3}}}}
    dice: d6
    outcomes:
      six: {name: Hit, when: total == 6, text: Take two.}
      some: {name: Hit, when: total >= charm.need, text: Take one.}
      none: {name: Miss}
"""
}


def rolling_project(folder, files=None):
    return small_project(folder, {"data/lists.yaml": LISTS, "data/system/rolls.yaml": ROLLS} | (files or {}))
