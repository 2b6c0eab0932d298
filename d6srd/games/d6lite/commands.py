"""The answers of `d6srd odds`, `roll` and `fight`."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from random import Random
from typing import Any

from d6srd.dice import percent
from d6srd.errors import D6srdError
from d6srd.games.characters import Creature, scope_of
from d6srd.games.d6lite import fights, rolls
from d6srd.games.d6lite.odds import chance, contest, grid, success
from d6srd.games.d6lite.parameters import Side, both_sides
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.reports import Bars, Report, Table


def odds(rules: LiteRules, **options: Any) -> Report:
    if size := options.pop("grid", None):
        return _grid(rules, size, options)
    mine, theirs = both_sides(rules, options)
    chances = contest(rules, mine.pool, theirs.pool, sides=mine.sides, vs_sides=theirs.sides)
    data = chances._asdict() | {"success": success(rules, chances), "pool": mine.pool, "vs_pool": theirs.pool}
    bars = Bars({name.title(): each for name, each in chances._asdict().items()})
    verdict = f"You succeed {percent(data['success'])} of the time."
    notes = _pool_notes(mine, theirs) + (_tie_note(rules) if chances.tie else [])
    return Report(f"{mine} against {theirs}", data, [bars, verdict], notes)


def _grid(rules: LiteRules, size: int, options: dict[str, Any]) -> Report:
    sides = {name: options.pop(name, 0) or 0 for name in ("sides", "vs_sides")}
    if any(options.values()):
        raise D6srdError("--grid shows every rank, so leave out the ranks and their bonus and penalty dice")
    rows = grid(rules, size, **sides)
    data = {
        "win": [[each.win for each in row] for row in rows],
        "tie": [[each.tie for each in row] for row in rows],
        "success": [[success(rules, each) for each in row] for row in rows],
    }
    ranks = [str(rank) for rank in range(1, size + 1)]
    table = Table(
        ["Rank", *ranks], [[rank, *map(percent, row)] for rank, row in zip(ranks, data["success"], strict=True)]
    )
    return Report("The chance that the row's rank succeeds against the column's", data, [table], _tie_note(rules))


def roll(rules: LiteRules, rng: Random, **options: Any) -> Report:
    mine, theirs = both_sides(rules, options)
    my_die, their_die = (partial(rng.randint, 1, side.sides) for side in (mine, theirs))
    result = rolls.roll(rules, mine.pool, theirs.pool, my_die, their_die)
    data = asdict(result) | {"outcome": result.throws[-1].outcome, "pool": mine.pool, "vs_pool": theirs.pool}
    parts = [_breakdown(throw, mine, theirs) for throw in result.throws]
    tied = any(throw.outcome == "tie" for throw in result.throws)
    notes = _tie_note(rules) if tied else []
    return Report(f"{mine} against {theirs}", data, [*parts, "You succeed." if result.success else "You fail."], notes)


def _breakdown(throw: rolls.Throw, mine: Side, theirs: Side) -> str:
    lines, deciding, place = [], [], throw.deciding_pair
    for who, side, faces in (("You: ", mine, throw.mine), ("They:", theirs, throw.theirs)):
        kept = rolls.kept(side.pool, faces)
        shown = " ".join(f"[{face}]" if index == place else f" {face} " for index, face in enumerate(kept))
        lowest = f"  (the lowest of {', '.join(map(str, faces))})" if side.pool < 0 else ""
        lines.append(f"{who} {shown}{lowest}".rstrip())
        deciding += [] if place is None else kept[place : place + 1]
    if place is None:
        return "\n".join([*lines, "Every die matches: a tie."])
    winner = "your" if throw.outcome == "win" else "their"
    beaten = f"beats a {min(deciding)}" if len(deciding) > 1 else "has no die left to meet it"
    return "\n".join([*lines, f"Pair {place + 1} decides: {winner} {max(deciding)} {beaten}."])


def fight(
    rules: LiteRules,
    first: Sequence[Creature],
    second: Creature,
    *,
    turns: str = "simultaneous",
    ambushed: bool = False,
) -> Report:
    party, foe = [fights.fighter(rules, member) for member in first], fights.fighter(rules, second)
    lead: fights.Lead = "second" if ambushed else "first" if turns == "individual" else None
    result = fights.fight(rules, party, foe, lead=lead)
    ours = first[0].name if len(first) == 1 else "The party"

    def line(creature: Creature, one: fights.Fighter, target: fights.Fighter) -> list[str]:
        hits = percent(chance(rules, one.rank, target.rank)) if one.attacks else "never"
        skill = str(scope_of(rules.engine, creature)["fighting_skill"] or "Default Roll")
        return [creature.name, skill, rolls.pool_code(one.rank, rules.die_sides), str(one.capacity), hits]

    lines = [line(*each, foe) for each in zip(first, party, strict=True)] + [line(second, foe, party[0])]
    parts: list[str | Bars | Table] = [Table(["Fighter", "Skill", "Dice", "Capacity", "Hits"], lines)]
    if result.rounds is None:
        parts.append("Neither side attacks, so neither can win.")
    else:
        theirs = second.name + " (second)" * (second.name == ours)
        endings = {f"{ours} wins": result.first, f"{theirs} wins": result.second, "Both are out": result.both_out}
        parts += [Bars(endings), f"The fight lasts {result.rounds:.1f} rounds on average."]
    order = f"The {lead} side acts first, and Setbacks land at once." if lead else "Turns are simultaneous."
    notes = [f"{order} Setbacks already taken come off Capacity, and Conditions are left out.", *_tie_note(rules)]
    if len(first) > 1:
        parts.append(f"At least one of the party goes out of action {percent(result.casualty)} of the time.")
        notes.append(f"{second.name} attacks once a round, taking the party in the order given.")
    return Report(f"{ours} against {second.name}", result._asdict(), parts, notes)


def _tie_note(rules: LiteRules) -> list[str]:
    wordings = (each.choices.get(rules.options.ties) for each in rules.rulings.values() if each.option == "ties")
    return [f"Ties: {wording}" for wording in wordings if wording]


def _pool_notes(*sides: Side) -> list[str]:
    return [f"{side} keeps the lowest of {-side.pool} dice." for side in dict.fromkeys(sides) if side.pool < 0]
