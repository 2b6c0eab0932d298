"""Holds the choices made at creation, and the equipment, to the rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from d6srd.dice import DiceCode
from d6srd.games.entries import E, find, unknown
from d6srd.games.green.armor import clashes
from d6srd.games.green.characters import GreenCharacter
from d6srd.games.green.entries import Armor, Characteristic, Paired, Weapon
from d6srd.games.green.figures import from_pips, to_pips, total_pips, trait_pips
from d6srd.games.green.rules import GreenRules
from d6srd.loading import Fault

P = TypeVar("P", bound=Paired)

# For each list of names in a character file: what one is called, and the rule that explains them.
_LISTS = {
    "domains": ("Domain", "domain"),
    "characteristics": ("Characteristic", "characteristic"),
    "weapons": ("weapon", "weapon"),
    "armor": ("armor", "wearing-armor"),
}


class Bought(NamedTuple):
    label: str
    price: int


@dataclass
class Grown:
    """A character as it stands now. Whatever breaks a rule is in `faults`.

    A name that is unknown, or a purchase that can't be made, is left out.
    """

    starting_traits: dict[str, DiceCode]  # by id, for every Trait
    traits: dict[str, DiceCode]
    domains: list[Paired]
    characteristics: list[Characteristic]
    weapons: list[Weapon]
    armor: list[Armor]
    faults: list[Fault]
    skills: dict[str, int] = field(default_factory=dict)  # ranks, by id in `rules.learnable`
    bought_hit_points: int = 0
    hit_points: int = 0
    psychic_points: int = 0  # only a psychic has any
    log: list[Bought] = field(default_factory=list)

    @property
    def xp_spent(self) -> int:
        return sum(bought.price for bought in self.log)


def create(rules: GreenRules, character: GreenCharacter) -> Grown:
    """The character before any purchase."""
    faults: list[Fault] = []
    domains = _paired("domains", character.domains, rules.domains, rules.creation.domains, faults)
    wanted = rules.creation.characteristics
    characteristics = _paired("characteristics", character.characteristics, rules.characteristics, wanted, faults)
    traits = _traits(rules, character.traits, faults)
    weapons = _looked_up("weapons", character.weapons, rules.weapons, faults)
    armor = _looked_up("armor", character.armor, rules.armor, faults)
    worn = list(armor.values())
    for at, first in clashes(worn):
        message = f"{worn[at].name} and {first.name} are both worn in the {first.slot} slot; keep one"
        faults.append(Fault(("armor", list(armor)[at]), message, "wearing-armor"))
    return Grown(traits, dict(traits), domains, characteristics, list(weapons.values()), worn, faults)


def _looked_up(key: str, names: Sequence[str], collection: Mapping[str, E], faults: list[Fault]) -> dict[int, E]:
    """The entries that a list names, by their position in it."""
    (kind, rule), found = _LISTS[key], {}
    for index, typed in enumerate(names):
        if entry := find(collection, typed):
            found[index] = entry
        else:
            faults.append(Fault((key, index), unknown(kind, typed, collection), rule))
    return found


def _paired(key: str, names: Sequence[str], collection: Mapping[str, P], wanted: int, faults: list[Fault]) -> list[P]:
    if len(names) != wanted:
        remedy = f"{'add' if len(names) < wanted else 'remove'} {abs(wanted - len(names))}"
        message = f"a character has {_counted(wanted, _LISTS[key][0])}, not {len(names)}; {remedy}"
        faults.append(Fault((key,), message, "character-creation"))
    chosen: list[P] = []
    for index, entry in _looked_up(key, names, collection, faults).items():
        if entry in chosen:
            faults.append(Fault((key, index), f"{entry.name} is listed twice; choose another", "character-creation"))
            continue
        if opposite := next(filter(entry.opposes, chosen), None):
            message = f"{entry.name} is the opposite of {opposite.name}; keep one"
            faults.append(Fault((key, index), message, "opposed-pairs"))
        chosen.append(entry)
    return chosen


def _traits(rules: GreenRules, written: Mapping[str, DiceCode], faults: list[Fault]) -> dict[str, DiceCode]:
    """Every Trait by id. One that the file leaves out has the starting dice."""
    given: dict[str, DiceCode] = {}
    for typed, code in written.items():
        path = ("traits", typed)
        if not (trait := find(rules.traits, typed)):
            faults.append(Fault(path, unknown("Trait", typed, rules.traits), "trait-dice"))
        elif trait.id in given:
            faults.append(Fault(path, f"{trait.name} is listed twice; keep one", "trait-dice"))
        else:
            given[trait.id] = code
            faults += (Fault(path, f"{trait.name} is {code}{why}", rule) for why, rule in _code_faults(rules, code))
    least = DiceCode(rules.creation.starting_dice)
    if len(written) < len(rules.traits):  # otherwise a missing Trait is a misspelt one, and has its message
        missing = ", ".join(trait.name for trait in rules.traits.values() if trait.id not in given)
        faults.append(Fault(("traits",), f"there are no dice for {missing}; give each at least {least}", "trait-dice"))
    elif len(written) == len(rules.traits):
        faults += _total_faults(rules, sum(to_pips(rules, code) for code in written.values()))
    return {trait: given.get(trait, least) for trait in rules.traits}


def _code_faults(rules: GreenRules, code: DiceCode) -> Iterator[tuple[str, str]]:
    pips, allowed = to_pips(rules, code), trait_pips(rules)
    if code.sides != rules.creation.cap.sides:
        yield f"; a Trait's dice are d{rules.creation.cap.sides}", "trait-dice"
    elif pips < allowed[0]:
        yield f"; no Trait is below {from_pips(rules, allowed[0])}", "trait-dice"
    elif pips > allowed[-1]:
        yield f"; no Trait starts above {rules.creation.cap}", "trait-dice"
    elif code != (carried := from_pips(rules, pips)):
        yield f"; a Trait holds from 0 to {rules.creation.pips_per_die - 1} pips, so write {carried}", "pips"


def _total_faults(rules: GreenRules, pips: int) -> Iterator[Fault]:
    if left := total_pips(rules) - pips:
        remedy = f"{'add' if left > 0 else 'take away'} {_in_words(rules, abs(left))}"
        message = f"the Traits add up to {_in_words(rules, pips)}, not {_in_words(rules, total_pips(rules))}; {remedy}"
        yield Fault(("traits",), message, "trait-dice")


def _in_words(rules: GreenRules, pips: int) -> str:
    """Some pips as dice and pips.

    >>> _in_words(rules, 5), _in_words(rules, 6), _in_words(rules, 1)
    ('1 die and 2 pips', '2 dice', '1 pip')
    """
    code = from_pips(rules, pips)
    dice = f"{code.dice} {'die' if code.dice == 1 else 'dice'}"
    return " and ".join([dice] * bool(code.dice or not code.pips) + [_counted(code.pips, "pip")] * bool(code.pips))


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"
