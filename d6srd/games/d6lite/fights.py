"""Fights, solved exactly. Everyone attacks once a round and defends with the same skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil
from typing import Literal, NamedTuple

import numpy as np

from d6srd.dice import possible
from d6srd.errors import D6srdError
from d6srd.games.characters import Character, Creature, scope_of
from d6srd.games.d6lite.odds import Chances, chance
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules

MOST_FIGHTERS = 100
MOST_POSITIONS = 100_000  # the hits that the party can take, times those that its foe can

Lead = Literal["first", "second"] | None
"""The side that acts first with individual turns, or None if turns are simultaneous."""

_FIRST, _SECOND, _BOTH_OUT, _ROUND, _CASUALTY = np.eye(5)


@dataclass(frozen=True)
class Fighter:
    rank: int
    capacity: int
    attacks: bool = True


class Fight(NamedTuple):
    first: float
    second: float
    both_out: float
    rounds: float | None  # the mean, or None if neither side can win
    casualty: float  # at least one of the first side ends up out of action


def fighter(rules: LiteRules, creature: Creature) -> Fighter:
    """A character or enemy as it stands, with any Setbacks that its file records."""
    its = scope_of(rules.engine, creature)
    if (rank := its["fight_rank"]) < FREE_RANK:
        raise D6srdError(f"{creature.name} can't fight at rank {rank}; ranks start at {FREE_RANK}")
    if not isinstance(creature, Character):
        return Fighter(rank, its["capacity"], its["attacks"])
    if (setbacks := its["setbacks"]) >= its["capacity"]:
        raise D6srdError(f"{creature.name} is already out, with {setbacks} Setbacks; lower `setbacks` to fight")
    return Fighter(rank, its["capacity"] - setbacks)


def fight(rules: LiteRules, party: Sequence[Fighter], foe: Fighter, *, lead: Lead = None) -> Fight:
    """One fighter or several against a foe, who attacks them in the order given, each until they are out.

    Here each attack lands 5 times in 12, so a round ends the fight with chances 35 : 35 : 25.

    >>> [round(chance * 95) for chance in fight(rules, [Fighter(1, 1)], Fighter(1, 1))[:3]]
    [35, 35, 25]
    """
    party_attacks = any(member.attacks for member in party)
    if not (party_attacks or foe.attacks):
        return Fight(0.0, 0.0, 0.0, None, 0.0)
    first, second, both_out, rounds, casualty = _solve(rules, party, foe, lead).tolist()
    if not (party_attacks and foe.attacks):
        return Fight(float(party_attacks), float(foe.attacks), 0.0, rounds, float(foe.attacks))
    return Fight(possible(first), possible(second), 0.0 if lead else possible(both_out), rounds, possible(casualty))


def _solve(rules: LiteRules, party: Sequence[Fighter], foe: Fighter, lead: Lead) -> Chances:
    """Work back from the end. A position is the hits that each side has taken, and a row holds one for the party."""
    foe_hits, *party_hits = (ceil(each.capacity / rules.setbacks_per_hit) for each in (foe, *party))
    if not 1 <= len(party) <= MOST_FIGHTERS or foe_hits * sum(party_hits) > MOST_POSITIONS:
        limits = (
            f"from 1 to {MOST_FIGHTERS} fighters, whose total capacity times the foe's is at most {MOST_POSITIONS:,}"
        )
        raise D6srdError(f"this fight is too big to solve; a party holds {limits}")
    targets = [index for index, hits in enumerate(party_hits) for _ in range(hits)]
    volleys = _volleys(rules, party, foe)
    width = foe_hits + len(party) + 1

    worse = np.tile(_BOTH_OUT + _CASUALTY, (width, 1))  # the whole party is out
    worse[:foe_hits] = _SECOND + _CASUALTY
    for target, next_target in reversed(list(zip(targets, [*targets[1:], len(party)], strict=True))):
        row = np.tile(_FIRST + _CASUALTY * (target > 0), (width, 1))
        hit = chance(rules, foe.rank, party[target].rank) if foe.attacks else 0.0
        volley = volleys[target]
        volley_if_hit = volleys[next_target] if lead == "second" else volley
        if lead == "first":  # a beaten foe makes no last attack
            worse[foe_hits:] = row[foe_hits:]
        progress = hit + (1 - hit) * volley[1:].sum()  # a round in which all miss is simply played again
        for dealt in reversed(range(foe_hits if progress else 0)):
            if_hit = volley_if_hit @ worse[dealt : dealt + len(volley_if_hit)]
            if_missed = volley[1:] @ row[dealt + 1 : dealt + len(volley)]
            row[dealt] = (_ROUND + hit * if_hit + (1 - hit) * if_missed) / progress
        worse = row
    return np.asarray(worse[0])


def _volleys(rules: LiteRules, party: Sequence[Fighter], foe: Fighter) -> list[Chances]:
    """The chance of each number of hits on the foe in a round, by how many of the party are already out."""
    hits = [chance(rules, member.rank, foe.rank) if member.attacks else 0.0 for member in party]
    attacks = [np.array([1 - hit, hit]) for hit in hits]
    return [reduce(np.convolve, attacks[out:], np.ones(1)) for out in range(len(party) + 1)]
