"""Makes a character's purchases in order, each at the price that it had then."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from d6srd.games.entries import Entry, find, unknown
from d6srd.games.green.characters import Exchange, GreenCharacter, Purchase
from d6srd.games.green.costs import hit_points_price, skill_price
from d6srd.games.green.creation import Bought, Grown, P, create
from d6srd.games.green.figures import hit_points, psychic_points, to_pips, trait_pips
from d6srd.games.green.rules import GreenRules
from d6srd.loading import Fault


class _RefusedError(Exception):
    """A purchase can't be made. The arguments are why, and the rule that says so."""


def advance(rules: GreenRules, character: GreenCharacter) -> Grown:
    """The character after every purchase. Nothing is raised: see `Grown.faults`.

    >>> purchases = [{"move_die": {"from": "Luck", "to": "Moves"}}, {"skill": "Sneak"}]
    >>> kit = GreenCharacter(game="green", name="Kit", traits={"Luck": "2d6", "Moves": "3d6"}, purchases=purchases)
    >>> advance(rules, kit).log  # Sneak is 12 less the 4 dice that Moves has by then
    [Bought(label='A die from Luck to Moves', price=12), Bought(label='Sneak, rank 1', price=8)]
    """
    grown, made = create(rules, character), []
    for index, purchase in enumerate(character.purchases):
        try:
            grown.log.append(_buy(rules, grown, purchase))
            made.append(index)
        except _RefusedError as refusal:
            grown.faults.append(Fault(("purchases", index), *refusal.args))
    budget = xp_budget(rules, character)
    for index, spent in zip(made, accumulate(bought.price for bought in grown.log), strict=True):
        if spent > budget:
            message = f"the XP run out here: the purchases cost {grown.xp_spent} XP, and there are {budget} to spend"
            grown.faults.append(Fault(("purchases", index), message, "experience"))
            break
    grown.hit_points = hit_points(rules, grown.traits) + grown.bought_hit_points
    grown.psychic_points = psychic_points(rules, grown.traits) if character.psychic else 0
    return grown


def xp_budget(rules: GreenRules, character: GreenCharacter) -> int:
    return rules.xp.starting + character.xp


def _buy(rules: GreenRules, grown: Grown, purchase: Purchase) -> Bought:
    if purchase.hit_points:
        return _buy_hit_points(rules, grown, purchase.hit_points)
    if purchase.move_die:
        return _move_die(rules, grown, purchase.move_die)
    if purchase.swap:
        return _swap(rules, grown, purchase.swap)
    return _buy_skill(rules, grown, purchase.skill or "")


def _buy_skill(rules: GreenRules, grown: Grown, typed: str) -> Bought:
    if not (skill := find(rules.learnable, typed)):
        if whole := find(rules.skills, typed):
            families = " or ".join(f"'{family.name}'" for family in whole.by_family())
            raise _RefusedError(f"{whole.name} is bought one family at a time; write {families}", "skill-families")
        raise _RefusedError(unknown("skill", typed, rules.learnable), "skill")
    rank = grown.skills.get(skill.id, 0) + 1
    if rank > rules.ranks.top:
        raise _RefusedError(f"{skill.name} is already at the top rank of {rules.ranks.top}", "skill-ranks")
    grown.skills[skill.id] = rank
    return Bought(f"{skill.name}, rank {rank}", skill_price(rules, grown.traits[skill.trait], rank))


def _buy_hit_points(rules: GreenRules, grown: Grown, amount: int) -> Bought:
    step = rules.xp.hit_points_gained
    if amount % step:
        message = f"Hit Points are bought {step} at a time, so {amount} can't be; write a multiple of {step}"
        raise _RefusedError(message, "buying-hit-points")
    before = hit_points(rules, grown.traits) + grown.bought_hit_points
    grown.bought_hit_points += amount
    price = sum(hit_points_price(rules, total) for total in range(before, before + amount, step))
    return Bought(f"+{amount} HP, to {before + amount}", price)


def _move_die(rules: GreenRules, grown: Grown, move: Exchange) -> Bought:
    giver, taker = _trait(rules, move.old), _trait(rules, move.new)
    if giver is taker:
        raise _RefusedError(f"a die can't move from {giver.name} to itself; name another Trait", "moving-a-die")
    less = replace(grown.traits[giver.id], dice=grown.traits[giver.id].dice - 1)
    more = replace(grown.traits[taker.id], dice=grown.traits[taker.id].dice + 1)
    if to_pips(rules, less) < trait_pips(rules)[0]:
        raise _RefusedError(f"{giver.name} is {grown.traits[giver.id]} by now, with no die to spare", "moving-a-die")
    if to_pips(rules, more) > trait_pips(rules)[-1]:
        raise _RefusedError(f"{taker.name} would be {more}, above the cap of {rules.creation.cap}", "moving-a-die")
    grown.traits |= {giver.id: less, taker.id: more}
    return Bought(f"A die from {giver.name} to {taker.name}", rules.xp.move_die)


def _trait(rules: GreenRules, typed: str) -> Entry:
    if not (trait := find(rules.traits, typed)):
        raise _RefusedError(unknown("Trait", typed, rules.traits), "moving-a-die")
    return trait


def _swap(rules: GreenRules, grown: Grown, swap: Exchange) -> Bought:
    if (domain := find(rules.domains, swap.old)) and domain in grown.domains:
        return Bought(_replace("Domain", grown.domains, domain, swap.new, rules.domains), rules.xp.swap_domain)
    if (old := find(rules.characteristics, swap.old)) and old in grown.characteristics:
        label = _replace("Characteristic", grown.characteristics, old, swap.new, rules.characteristics)
        return Bought(label, rules.xp.swap_characteristic)
    held = ", ".join(entry.name for entry in (*grown.domains, *grown.characteristics)) or "none"
    raise _RefusedError(f"there is no '{swap.old}' to swap; by now the character has {held}", "swapping")


def _replace(kind: str, held: list[P], old: P, typed: str, collection: Mapping[str, P]) -> str:
    if not (new := find(collection, typed)):
        raise _RefusedError(f"{old.name} is a {kind}, and {unknown(kind, typed, collection)}", "swapping")
    if new in held:
        raise _RefusedError(f"the character already has {new.name}; swap to another {kind}", "swapping")
    if opposite := next((kept for kept in held if kept is not old and new.opposes(kept)), None):
        raise _RefusedError(f"{new.name} is the opposite of {opposite.name}, which stays", "opposed-pairs")
    held[held.index(old)] = new
    return f"{old.name} swapped for {new.name}"
