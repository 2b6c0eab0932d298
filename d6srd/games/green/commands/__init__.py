"""Project Green's answers to `d6srd odds`, `roll` and `fight`."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from d6srd.dice import percent, signed
from d6srd.errors import D6srdError
from d6srd.games.characters import Creature
from d6srd.games.green import fights, rolls
from d6srd.games.green.armor import protection
from d6srd.games.green.commands import phrases
from d6srd.games.green.commands.roll_report import roll_report
from d6srd.games.green.fighters import Fighter, fighter
from d6srd.games.green.odds import attack, check, contest, fear, totals
from d6srd.games.green.parameters import Question, question
from d6srd.games.green.rolls import Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.placeholders import printed
from d6srd.games.reports import Bars, Report, Table

MOST_BARS = 40

Answer = tuple[dict[str, Any], list[str | Bars]]


def odds(rules: GreenRules, **options: Any) -> Report:
    asked = question(rules, options)
    if asked.theirs:
        data, parts = _contest(rules, asked, asked.theirs)
    elif asked.fear is not None:
        data, parts = _fear(rules, asked.mine, asked.fear)
    else:
        data, parts = _check(rules, asked.mine, asked.difficulty)
    return Report(phrases.title(rules, asked), data, parts, phrases.rulings(rules, asked.mine, asked.theirs))


def _check(rules: GreenRules, mine: Roll, difficulty: str | None) -> Answer:
    each = {key: check(rules, mine, key).success for key in rules.difficulties}
    mean = totals(rules, mine).mean
    data: dict[str, Any] = {"mean": mean, "difficulties": each}
    parts: list[str | Bars] = [
        Bars({phrases.difficulty_name(rules, key): chance for key, chance in each.items()}, "Against each difficulty"),
        f"You roll {printed(str(rolls.pool(rules, mine).code))}, for {printed(f'{mean:.1f}')} on average.",
    ]
    if difficulty is None:
        return data, parts
    chances = check(rules, mine, difficulty)
    critical = {"Critical Success": chances.critical} if chances.critical else {}
    return asdict(chances) | data, [Bars({"Success": chances.success, **critical}), *parts]


def _fear(rules: GreenRules, mine: Roll, rating: str) -> Answer:
    chances = fear(rules, mine, rating)
    parts: list[str | Bars] = [Bars({"Steady": chances.steady, "Shaken": chances.shaken, "Flees": chances.flees})]
    if penalties := {signed(penalty): chance for penalty, chance in chances.penalties.items() if chance}:
        parts.append(Bars(penalties, "Shaken, with a penalty of"))
    return {"success": chances.steady} | asdict(chances), parts


def _contest(rules: GreenRules, asked: Question, theirs: Roll) -> Answer:
    armor = protection(asked.worn)
    chances = contest(rules, asked.mine, rolls.in_armor(theirs, armor))
    closer = {
        "Succeed, once ties are settled": chances.success,
        f"Win by {rules.margins.strong} or more": chances.strong_win,
        f"Win by {rules.margins.through_armor} or more": chances.through_armor,
        "Strong result": chances.strong_result,
    }
    data = asdict(chances)
    parts: list[str | Bars] = [Bars({"Win": chances.win, "Tie": chances.tie, "Lose": chances.lose}), Bars(closer)]
    if asked.weapon:
        blow = attack(rules, asked.mine, theirs, asked.weapon.damage, armor)
        data |= {"damage_per_attack": blow.per_attack, "damage_per_hit": blow.per_hit}
        data["damage"] = dict(blow.damage.items())
        if len(data["damage"]) <= MOST_BARS:
            parts.append(Bars({str(amount or "Miss"): chance for amount, chance in data["damage"].items()}, "Damage"))
        if blow.per_hit:
            parts.append(f"On average that is {blow.per_attack:.2f} damage an attack, and {blow.per_hit:.2f} a hit.")
    return data, parts


def roll(rules: GreenRules, rng: Random, **options: Any) -> Report:
    return roll_report(rules, question(rules, options), lambda sides: rng.randint(1, sides))


def fight(rules: GreenRules, first: Sequence[Creature], second: Creature) -> Report:
    if len(first) != 1:
        raise D6srdError(f"{rules.name} solves fights of one against one; give two files")
    one, other = fighter(rules, first[0]), fighter(rules, second)
    duel = fights.duel(rules, one, other)
    names = (one.name, other.name) if one.name != other.name else (f"{one.name} (first)", f"{one.name} (second)")
    ends = {f"{names[0]} wins": duel.first, f"{names[1]} wins": duel.second}
    if duel.rounds is not None:
        length = f"The fight lasts {duel.rounds:,.1f} rounds on average."
    elif duel.stalemate == 1:
        length = "Neither can win: the fight reaches a point where no attack can beat the other's defence."
    else:
        ends["Neither can win"], length = duel.stalemate, "The fight may never end."
    sides = _side(rules, one, other), _side(rules, other, one)
    table = Table(["", *names], [[label, *(side[label] for side in sides)] for label in sides[0]])
    notes = [
        f"{names[0]} acts first. Domains, Characteristics, maneuvers and fear are left out.",
        *phrases.rulings(rules, one.attack, other.attack),
        f"Wound penalties are {printed(list(rules.options.wound_penalties))}, and the first mark in KO ends the fight.",
    ]
    data = asdict(duel) | {"both_out": 0.0}
    return Report(f"{one.name} against {other.name}", data, [Bars(ends), length, table], notes)


def _side(rules: GreenRules, me: Fighter, foe: Fighter) -> dict[str, str]:
    opening = fights.attack(rules, me, foe, me.penalties[0] - foe.penalties[0])
    return {
        "Attack": phrases.describe(me.attack),
        "Defence": phrases.describe(rolls.in_armor(me.defense_against(foe), me.armor)),
        "Weapon": f"{me.weapon.name} ({printed(str(me.weapon.damage))})",
        "Out after": f"{len(me.penalties)} damage",
        "Hits at first": percent(opening.hit),
        "Damage an attack": f"{opening.per_attack:.2f}",
    }
