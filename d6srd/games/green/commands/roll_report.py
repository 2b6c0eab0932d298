"""One roll of the dice, as a report that shows its working."""

from dataclasses import asdict, replace
from typing import Any

from d6srd.dice import signed
from d6srd.dice.rolling import Die
from d6srd.games.green import damage, rolls
from d6srd.games.green.armor import protection
from d6srd.games.green.commands import phrases
from d6srd.games.green.parameters import Question
from d6srd.games.green.rolls import Face, Outcome, Pool, Roll, Throw
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.rules.entries import Weapon
from d6srd.games.placeholders import printed
from d6srd.games.reports import Report, Table


def roll_report(rules: GreenRules, asked: Question, die: Die) -> Report:
    report = _contest(rules, asked, asked.theirs, die) if asked.theirs else _uncontested(rules, asked, die)
    return replace(report, notes=phrases.rulings(rules, asked.mine, asked.theirs))


def _uncontested(rules: GreenRules, asked: Question, die: Die) -> Report:
    mine = rolls.throw(rolls.pool(rules, asked.mine), die)

    def against(difficulty: str, heroic: bool = asked.mine.heroic) -> Outcome:
        return rolls.check_outcome(rules, mine, rolls.target(rules, difficulty, heroic=heroic))

    ladder = sorted(rules.difficulties.values(), key=lambda each: each.target)
    reached = next((each for each in reversed(ladder) if against(each.id, heroic=False).success), None)
    data = _data(mine) | {"reached": reached and reached.id}
    lines = [f"That reaches {phrases.difficulty_name(rules, reached.id) if reached else 'no named difficulty'}."]
    if asked.difficulty is not None:
        outcome = against(asked.difficulty)
        data |= asdict(outcome)
        lines.append(_verdict(outcome, "Success", "Failure"))
    if asked.fear is not None:
        outcome = against(asked.fear)
        penalty, flees = damage.fear_penalty(rules, outcome.margin, 0), damage.flees(rules, outcome.margin, 0)
        data |= asdict(outcome) | {"penalty": penalty, "flees": flees}
        shaken = f"{'You flee' if flees else 'Shaken'}, with a penalty of {signed(penalty)} against it."
        lines = ["You keep your nerve." if outcome.success else shaken]
    return Report(phrases.title(rules, asked), data, [_table(mine, "You roll"), "\n".join(lines)])


def _contest(rules: GreenRules, asked: Question, other: Roll, die: Die) -> Report:
    throws = list(rolls.throw_contest(rules, asked.mine, rolls.in_armor(other, protection(asked.worn)), die))
    parts: list[str | Table] = []
    for mine, theirs in throws:
        parts += ["A tie, so both roll again."] if parts else []
        parts += [_table(mine, "You roll"), _table(theirs, "They roll")]
    outcome = rolls.contest_outcome(rules, mine, theirs)
    parts.append(_verdict(outcome, "You win", "You lose"))
    data = _data(mine) | asdict(outcome) | {"vs": _data(theirs), "ties_rerolled": len(throws) - 1}
    if asked.weapon:
        data["damage"], shown = _damage(rules, asked, asked.weapon, outcome, die)
        parts += shown
    return Report(phrases.title(rules, asked), data, parts)


def _damage(
    rules: GreenRules, asked: Question, weapon: Weapon, outcome: Outcome, die: Die
) -> tuple[int, list[str | Table]]:
    if not outcome.success:
        return 0, []
    code = damage.damage_roll(rules, weapon.damage, protection(asked.worn), outcome.margin)
    thrown = rolls.throw(Pool(code, rerolled=rolls.rerolled(rules, "lucky", asked.mine.lucky)), die)
    dealt = damage.hit_damage(rules, code, [faces[-1].value for faces in thrown.dice])
    kit, own = protection(asked.worn), replace(weapon.damage, pips=weapon.damage.pips - asked.damage_modifier)
    modified = f", modified by {signed(asked.damage_modifier)}" if asked.damage_modifier else ""
    lines = [f"{weapon.name} does {printed(str(own))}{modified}."]
    if code != weapon.damage:
        lines.append(f"Armor brings that down to {printed(str(code))}.")
    elif kit.reduction or kit.reduction_dice:
        lines.append("The hit goes through the armor.")
    lines.append(f"{dealt} damage{', the least that a hit does' if dealt > thrown.total else ''}.")
    return dealt, [_table(thrown, "Damage is"), " ".join(lines)]


def _verdict(outcome: Outcome, good: str, bad: str) -> str:
    by = f"by {abs(outcome.margin)}" if outcome.margin else "with nothing in it"
    return f"{good if outcome.success else bad} {by}{': a strong result' if outcome.strong else ''}."


def _data(thrown: Throw) -> dict[str, Any]:
    dice = [[asdict(face) for face in faces] for faces in thrown.dice]
    return {"code": str(thrown.pool.code), "dice": dice, "total": thrown.total, "critical": thrown.critical}


def _table(thrown: Throw, who: str) -> Table:
    rows = [
        ["Wild Die" if thrown.pool.wild and number == 1 else f"Die {number}", _story(faces), str(_worth(faces))]
        for number, faces in enumerate(thrown.dice, 1)
    ]
    if pips := thrown.pool.code.pips:
        rows.append(["Flat", "pips and modifiers", signed(pips)])
    rows.append(["Total", "Critical Success" if thrown.critical else "", printed(thrown.total)])
    return Table(["", "Shows", "Counts"], rows, f"{who} {printed(str(thrown.pool.code))}")


def _worth(faces: list[Face]) -> int:
    return sum(face.value for face in faces if face.kept)


def _story(faces: list[Face]) -> str:
    """All that one die did.

    >>> _story([Face(1, False), Face(6, True), Face(3, True)])
    '1 rerolled, 6 explodes, 3'
    """
    *before, last = faces
    return ", ".join([*(f"{face.value} {'explodes' if face.kept else 'rerolled'}" for face in before), str(last.value)])
