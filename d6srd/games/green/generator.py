"""Random characters."""

from collections.abc import Mapping, Sequence
from random import Random

from d6srd.dice import DiceCode
from d6srd.games.green.characters import GreenCharacter
from d6srd.games.green.entries import Paired
from d6srd.games.green.figures import from_pips, total_pips, trait_pips
from d6srd.games.green.rules import GreenRules

FAVOUR = 4  # how many times as likely a role's own Traits are to get the next share
WHOLE_DICE = 0.75  # how often a share is a whole die, not a pip


def random_character(rules: GreenRules, rng: Random) -> GreenCharacter:
    """A new character who is good at what their role calls for, and hopeless at nothing."""
    role = rng.choice(rules.ideas.roles)
    return GreenCharacter(
        game="green",
        name=f"{rng.choice(rules.ideas.first_names)} {rng.choice(rules.ideas.surnames)}",
        concept=role.concept,
        domains=_unopposed(rules.domains, rules.creation.domains, role.domains, rng),
        characteristics=_unopposed(rules.characteristics, rules.creation.characteristics, (), rng),
        traits=_traits(rules, role.traits, rng),
        weapons=tuple(rules.weapons[each].name for each in role.weapons if each in rules.weapons),
        gear=role.gear,
    )


def _unopposed(collection: Mapping[str, Paired], wanted: int, favoured: Sequence[str], rng: Random) -> tuple[str, ...]:
    chosen: list[Paired] = []
    for entry in sorted(collection.values(), key=lambda entry: (entry.id not in favoured, rng.random())):
        if len(chosen) < wanted and not any(map(entry.opposes, chosen)):
            chosen.append(entry)
    return tuple(entry.name for entry in chosen)


def _traits(rules: GreenRules, favoured: Sequence[str], rng: Random) -> dict[str, DiceCode]:
    """Every Trait starts a die below the average, and the rest is handed out a share at a time."""
    allowed, die = trait_pips(rules), rules.creation.pips_per_die
    average_dice = total_pips(rules) // len(rules.traits) // die
    pips = dict.fromkeys(rules.traits, max(allowed[0], (average_dice - 1) * die))
    while left := total_pips(rules) - sum(pips.values()):
        with_room = [trait for trait in pips if pips[trait] < allowed[-1]]
        [trait] = rng.choices(with_room, [FAVOUR if trait in favoured else 1 for trait in with_room])
        pips[trait] += min(die if rng.random() < WHOLE_DICE else 1, left, allowed[-1] - pips[trait])
    return {rules.traits[trait].name: from_pips(rules, pips[trait]) for trait in pips}
