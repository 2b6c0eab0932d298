"""The figures that `d6srd diff` compares."""

from d6srd.games.d6lite.costs import total_cost
from d6srd.games.d6lite.fights import Fighter, fight, fighter
from d6srd.games.d6lite.odds import chance
from d6srd.games.d6lite.rolls import pool
from d6srd.games.d6lite.rules import LiteRules
from d6srd.games.measures import Measure
from d6srd.games.playable import AnyPlayable

RANKS = range(1, 7)
PRICED_RANKS = range(2, 9)


def measures(game: AnyPlayable) -> dict[str, Measure]:
    return _rolls(game.rules) | _costs(game.rules) | _fights(game)


def _rolls(rules: LiteRules) -> dict[str, Measure]:
    chances = {f"Rank {rank} against rank {vs}": chance(rules, rank, vs) for rank in RANKS for vs in RANKS}
    chances |= {
        "A Default Roll against rank 2": chance(rules, rules.default_roll, 2),
        "Rank 1 with a penalty die against rank 1": chance(rules, pool(rules, 1, penalty=1), 1),
        "Rank 2 with an advantage against rank 2": chance(rules, pool(rules, 2, bonus=rules.advantage_dice), 2),
        "Rank 2 with a helper against rank 2": chance(rules, pool(rules, 2, bonus=rules.helper_dice), 2),
        "Rank 2 when afraid against rank 2": chance(rules, pool(rules, 2, penalty=rules.fear_dice), 2),
    }
    return {label: Measure(value, "chance") for label, value in chances.items()}


def _costs(rules: LiteRules) -> dict[str, Measure]:
    costs = {f"A skill at rank {rank}": Measure(total_cost(rules, rank), "CP") for rank in PRICED_RANKS}
    return costs | {"A new character's budget": Measure(rules.starting_cp, "CP")}


def _fights(game: AnyPlayable) -> dict[str, Measure]:
    rules: LiteRules = game.rules
    hero = Fighter(rules.starting_rank_limit, rules.setback_limit)
    found = {"A duel between new heroes": Measure(fight(rules, [hero], hero).rounds or 0, "rounds")}
    foes = {f"an equally skilled {foe.name.lower()}": Fighter(hero.rank, foe.capacity) for foe in rules.foes.values()}
    enemies = (file.creature for file in game.enemies)
    foes |= {f"the {enemy.name.lower()}": fighter(rules, enemy) for enemy in enemies}
    return found | {
        f"A new hero beats {name}": Measure(fight(rules, [hero], foe).first, "chance") for name, foe in foes.items()
    }
