"""Holds a character or enemy to the rules, and derives its figures."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from d6srd.errors import hint
from d6srd.games.characters import Verdict
from d6srd.games.d6lite.characters import LiteCharacter, LiteCreature, LiteEnemy, skill_key
from d6srd.games.d6lite.costs import cost_past_limit, total_cost
from d6srd.games.d6lite.rolls import initiative_pool, pool_code
from d6srd.games.d6lite.rules import FREE_RANK, Feature, LiteRules
from d6srd.games.entries import find
from d6srd.loading import Fault


def judge(rules: LiteRules, creature: LiteCreature) -> Verdict:
    faults = [
        *_skill_faults(creature),
        *_feature_faults("traits", creature.traits, rules.traits),
        *_feature_faults("equipment", creature.equipment, rules.equipment),
    ]
    figures: dict[str, Any] = {
        "fight_rank": fight_rank(rules, creature),
        "initiative": initiative_pool(rules, initiative_modifier(rules, creature)),
        "capacity": capacity(rules, creature),
    }
    skill = creature.skill_named(creature.fights_with) or "Default Roll"
    summary = {
        "Fights with": f"{skill}, {pool_code(figures['fight_rank'], rules.die_sides)}",
        "Initiative Roll": pool_code(figures["initiative"], rules.die_sides),
        "Capacity for Setbacks": str(figures["capacity"]),
    }
    if isinstance(creature, LiteCharacter):
        figures |= _points(rules, creature)
        faults += _character_faults(rules, creature, figures["cp_spent"], figures["cp_budget"])
        summary = {"CP spent": f"{figures['cp_spent']} of {figures['cp_budget']}"} | summary
    return Verdict(faults, figures, summary)


def fight_rank(rules: LiteRules, creature: LiteCreature) -> int:
    skill = creature.skill_named(creature.fights_with)
    return rules.default_roll if skill is None else creature.skills[skill]


def capacity(rules: LiteRules, creature: LiteCreature) -> int:
    return (isinstance(creature, LiteEnemy) and creature.capacity) or rules.setback_limit


def initiative_modifier(rules: LiteRules, creature: LiteCreature) -> int:
    features = [find(rules.traits, name) for name in creature.traits]
    features += [find(rules.equipment, name) for name in creature.equipment]
    return sum(feature.initiative for feature in features if feature)


def _points(rules: LiteRules, character: LiteCharacter) -> dict[str, Any]:
    costs = {name: total_cost(rules, rank) for name, rank in character.skills.items()}
    budget = (rules.starting_cp if character.cp is None else character.cp) + character.earned_cp
    spent = sum(costs.values())
    return {"cp_budget": budget, "cp_spent": spent, "cp_left": budget - spent, "skill_costs": costs}


def _skill_faults(creature: LiteCreature) -> Iterator[Fault]:
    first_spellings: dict[str, str] = {}
    for name, rank in creature.skills.items():
        path = ("skills", name)
        if not name.strip():
            yield Fault(path, "this skill has no name; give it one", "skills")
        elif (first := first_spellings.setdefault(skill_key(name), name)) != name:
            yield Fault(path, f"'{name}' is the same skill as '{first}'; keep one", "skills")
        if rank < FREE_RANK:
            yield Fault(path, f"'{name}' has rank {rank}; ranks start at {FREE_RANK}", "skill-costs")
    if (typed := creature.fights_with) and creature.skill_named(typed) is None:
        yield Fault(
            ("fights_with",), f"there is no skill '{typed}' to fight with{hint(typed, creature.skills)}", "attacks"
        )


def _feature_faults(key: str, chosen: Sequence[str], module: Mapping[str, Feature]) -> Iterator[Fault]:
    seen = set()
    for index, typed in enumerate(chosen):
        if not (feature := find(module, typed)):
            nearest = hint(typed, (each.name for each in module.values()))
            yield Fault((key, index), f"the {key.title()} module has no '{typed}'{nearest}", f"{key}-module")
        elif feature.id in seen:
            yield Fault((key, index), f"{feature.name} is listed twice; keep one", f"{key}-module")
        else:
            seen.add(feature.id)


def _character_faults(rules: LiteRules, character: LiteCharacter, spent: int, budget: int) -> Iterator[Fault]:
    if spent > budget:
        message = f"these skills cost {spent} CP, but the budget is {budget}; lower them by {spent - budget} CP"
        yield Fault(("skills",), message, "character-points")
    yield from _limit_faults(rules, character)
    if len(character.traits) > rules.most_traits:
        message = f"there are {len(character.traits)} Traits; keep at most {rules.most_traits}"
        yield Fault(("traits",), message, "traits-module")
    if character.setbacks > rules.setback_limit:
        message = f"{character.setbacks} Setbacks is too many; a character is out of action at {rules.setback_limit}"
        yield Fault(("setbacks",), message, "setbacks")


def _limit_faults(rules: LiteRules, character: LiteCharacter) -> Iterator[Fault]:
    """Earned CP pay for the ranks past the starting limit, skill by skill."""
    left = character.earned_cp
    for name, rank in character.skills.items():
        if (needed := cost_past_limit(rules, rank)) <= left:
            left -= needed
        else:
            message = (
                f"'{name}' has rank {rank}, past the starting limit of {rules.starting_rank_limit}; "
                f"that takes {needed} earned CP, and earned_cp leaves {left} for it"
            )
            yield Fault(("skills", name), message, "starting-limit")
