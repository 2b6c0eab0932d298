"""Random characters."""

from collections.abc import Sequence
from random import Random

from d6srd.games.d6lite.characters import LiteCharacter, skill_key
from d6srd.games.d6lite.costs import step_cost
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules

PASTIMES = 2  # drawn alongside the calling's skills; the rest wait for a budget that outlasts these


def random_character(rules: LiteRules, rng: Random) -> LiteCharacter:
    """Someone with a calling, who can fight, is good at their trade and has spent all the CP that they can."""
    calling = rng.choice(list(rules.callings.values()))
    fighting, *trade = calling.skills
    pastimes = rng.sample(rules.pastimes, len(rules.pastimes))
    others = [skill for each in rules.callings.values() for skill in each.skills]
    ideas = _distinct([fighting, *rng.sample(trade, len(trade)), *pastimes, *rng.sample(others, len(others))])
    ranks = dict.fromkeys(ideas, FREE_RANK)
    left = rules.starting_cp

    def raise_one(choices: Sequence[str]) -> bool:
        nonlocal left
        below_limit = (name for name in choices if ranks[name] < rules.starting_rank_limit)
        if not (affordable := [name for name in below_limit if step_cost(rules, ranks[name] + 1) <= left]):
            return False
        name = rng.choice(affordable)
        ranks[name] += 1
        left -= step_cost(rules, ranks[name])
        return True

    raise_one([fighting])
    for choices in (ideas[1:2], ideas[: len(calling.skills) + PASTIMES], ideas):  # the speciality comes first
        while raise_one(choices):
            pass
    skills = {name: ranks[name] for name in sorted(ranks, key=lambda name: -ranks[name]) if ranks[name] > FREE_RANK}
    return LiteCharacter(
        game="d6lite",
        name=rng.choice(rules.sample_names),
        concept=calling.name,
        skills=skills,
        fights_with=fighting if fighting in skills else "",
        gear=calling.gear,
    )


def _distinct(names: Sequence[str]) -> list[str]:
    first_spellings: dict[str, str] = {}
    for name in names:
        first_spellings.setdefault(skill_key(name), name)
    return list(first_spellings.values())
