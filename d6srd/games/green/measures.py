"""The figures that `d6srd diff` compares."""

from collections.abc import Iterator

from d6srd.dice import DiceCode
from d6srd.games.green import costs, odds
from d6srd.games.green.armor import protection
from d6srd.games.green.commands.phrases import describe
from d6srd.games.green.fighters import plain_fighter
from d6srd.games.green.fights import duel
from d6srd.games.green.rolls import BOTH_DOMAINS, Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.green.threats import Side, heroes, threat
from d6srd.games.measures import Measure, Ranking
from d6srd.games.playable import AnyPlayable

# Yardsticks, not rules: they stay put when the rules change, so that two versions have the same labels.
WEAK, USUAL, STRONG = CODES = DiceCode(2), DiceCode(3), DiceCode(4)
HIT_POINTS = (24, 36, 60)

Measures = Iterator[tuple[str, Measure]]


def measures(game: AnyPlayable) -> dict[str, Measure]:
    return dict([*_rolls(game.rules), *_costs(game.rules), *_arms(game.rules), *_threats(game)])


def _rolls(rules: GreenRules) -> Measures:
    helped = [Roll(USUAL, domains=1), Roll(USUAL, domains=BOTH_DOMAINS), Roll(USUAL, skill=1)]
    helped += [Roll(USUAL, skill=rank) for rank in range(2, rules.ranks.top + 1)]
    helped += [Roll(USUAL, lucky=True)] if "lucky" in rules.characteristics else []
    helped += [Roll(USUAL, heroic=True)] if "heroic" in rules.characteristics else []
    for roll in (*map(Roll, CODES), *helped):
        for key, difficulty in rules.difficulties.items():
            yield f"{describe(roll)} against {difficulty.name}", Measure(odds.check(rules, roll, key).success, "chance")
        contest = odds.contest(rules, roll, Roll(USUAL))
        yield f"{describe(roll)} winning a contest with {USUAL}", Measure(contest.success, "chance")
        yield f"{describe(roll)} getting a strong result over {USUAL}", Measure(contest.strong_result, "chance")
    for key, difficulty in rules.difficulties.items():
        yield (
            f"{USUAL} fleeing from {difficulty.name} fear",
            Measure(odds.fear(rules, Roll(USUAL), key).flees, "chance"),
        )


def _costs(rules: GreenRules) -> Measures:
    for rank in range(1, rules.ranks.top + 1):
        yield f"A skill up to rank {rank}, at {USUAL}", Measure(costs.skill_total(rules, USUAL, rank), "XP")
    for current in HIT_POINTS:
        price = costs.hit_points_price(rules, current) / rules.xp.hit_points_gained
        yield f"Each Hit Point bought at {current} HP", Measure(price, "XP")
    yield "Moving a die", Measure(rules.xp.move_die, "XP")
    yield "Swapping a Domain", Measure(rules.xp.swap_domain, "XP")
    yield "Swapping a Characteristic", Measure(rules.xp.swap_characteristic, "XP")


def _arms(rules: GreenRules) -> Measures:
    for weapon in rules.weapons.values():
        yield f"{weapon.name}, each attack between equals", Measure(_per_attack(rules, weapon.damage), "damage")
        twin = plain_fighter(rules, USUAL, weapon)
        if (rounds := duel(rules, twin, twin).rounds) is not None:
            yield f"{weapon.name}, a duel between equals", Measure(rounds, "rounds")
    for piece in rules.armor.values():
        blow = odds.attack(rules, Roll(STRONG), Roll(USUAL), WEAK, protection([piece]))
        yield f"{piece.name}, each {STRONG} attack with a {WEAK} weapon", Measure(blow.per_attack, "damage")


def weapon_ranking(rules: GreenRules) -> dict[str, Ranking]:
    values = {key: (weapon.name, _per_attack(rules, weapon.damage)) for key, weapon in rules.weapons.items()}
    return {"Each attack between equals": Ranking("damage", values)}


def _per_attack(rules: GreenRules, damage: DiceCode) -> float:
    return odds.attack(rules, Roll(USUAL), Roll(USUAL), damage).per_attack


def _threats(game: AnyPlayable) -> Measures:
    """The average over the ready-made characters."""
    for enemy in (Side(game.rules, file.creature) for file in (game.enemies if game.characters else ())):
        threats = [threat(hero, enemy) for hero in heroes(game).values()]
        chances = [each.duel.first if each.duel else (each.passes or [0])[0] for each in threats]
        yield f"A ready-made character against {enemy.creature.name}", Measure(sum(chances) / len(chances), "chance")
