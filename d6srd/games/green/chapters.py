"""What the rules chapters may call, besides the formulas. Dice codes come and go as text, and entries by id.

An example says which faces come up, and the real rules do the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from random import Random
from typing import Any

from d6srd.dice import DiceCode
from d6srd.dice.rolling import Die
from d6srd.games.green import rolls
from d6srd.games.green.armor import protection
from d6srd.games.green.damage import damage_roll, flees, hit_damage
from d6srd.games.green.rules import GreenRules


def _showing(faces: Sequence[int]) -> Die:
    """House rules may call for more dice than an example lists; those fall the same way in every build."""
    listed, spare = iter(faces), Random(0)
    return lambda sides: min(next(listed, None) or spare.randint(1, sides), sides)


def _breakdown(throw: rolls.Throw) -> dict[str, Any]:
    return {
        "code": str(throw.pool.code),
        "dice": [[face.value for face in faces if face.kept] for faces in throw.dice],
        "flat": throw.pool.code.pips,
        "wild": throw.pool.wild,
        "total": throw.total,
        "critical": throw.critical,
    }


def thrown(rules: GreenRules, code: str, faces: Sequence[int], target: int = 0, **helps: Any) -> dict[str, Any]:
    """An uncontested roll. `helps` are those of a `Roll`.

    >>> roll = thrown(rules, "2d6+1", [6, 3, 4], 14, domains=1)
    >>> roll["dice"], roll["total"], roll["success"]
    ([[6, 3], [4]], 14, True)
    """
    throw = rolls.throw(rolls.pool(rules, rolls.Roll(code, **helps)), _showing(faces))
    return _breakdown(throw) | asdict(rolls.check_outcome(rules, throw, target))


def exchange(
    rules: GreenRules,
    mine: Mapping[str, Any],
    theirs: Mapping[str, Any],
    *,
    weapon: str | None = None,
    armor: Sequence[str] = (),
    damage_faces: Sequence[int] = (),
    fear: int = 0,
) -> dict[str, Any]:
    """A contest or, with a weapon's damage, an attack. Each side is its `faces` and the fields of a `Roll`.

    >>> mine, theirs = {"code": "2d6", "faces": [5, 4]}, {"code": "1d6", "faces": [3]}
    >>> blow = exchange(rules, mine, theirs, weapon="1d6+1", armor=["breastplate"], damage_faces=[4])
    >>> blow["margin"], blow["damage"]  # 9 against 3 + 2; then 4 + 1, less 1
    (4, 4)
    """
    kit = protection([rules.armor[piece] for piece in armor])
    attack, defense = (rolls.Roll(**{key: side[key] for key in side if key != "faces"}) for side in (mine, theirs))
    pools = rolls.pool(rules, attack), rolls.pool(rules, rolls.in_armor(defense, kit))
    throws = rolls.throw(pools[0], _showing(mine["faces"])), rolls.throw(pools[1], _showing(theirs["faces"]))
    tied = throws[0].total == throws[1].total
    if tied and rules.options.ties == "reroll":
        throws = list(rolls.throw_contest(rules, attack, rolls.in_armor(defense, kit), _showing(())))[-1]
    outcome = rolls.contest_outcome(rules, *throws)
    told = {
        "mine": _breakdown(throws[0]),
        "theirs": _breakdown(throws[1]),
        "tied": tied,
        "damage": 0,
        **asdict(outcome),
    }
    if weapon and outcome.success:
        roll = damage_roll(rules, DiceCode.parse(weapon), kit, outcome.margin)
        faces = _faces(roll, damage_faces)
        told |= {"damage_roll": str(roll), "reduced": roll != DiceCode.parse(weapon), "damage_faces": faces}
        told["damage"] = hit_damage(rules, roll, faces, fear=fear)
    return told


def dice_total(code: str, faces: Sequence[int]) -> int:
    """A roll that is no Trait's, such as healing.

    >>> dice_total("2d6+1", [4, 6])
    11
    """
    roll = DiceCode.parse(code)
    return sum(_faces(roll, faces)) + roll.pips


def _faces(roll: DiceCode, faces: Sequence[int]) -> list[int]:
    die = _showing(faces)
    return [die(roll.sides) for _ in range(roll.dice)]


def functions(rules: GreenRules) -> dict[str, Callable[..., Any]]:
    return {
        "flees": partial(flees, rules),
        "exchange": partial(exchange, rules),
        "thrown": partial(thrown, rules),
        "dice_total": dice_total,
    }
