"""The keys that run a game's fight page: who acts when, what each side keeps track of, and what an attack does."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, Self

import pydantic

from d6srd.loading import Fault, Model, Word
from d6srd.system import kinds
from d6srd.system.builder import (
    Block,
    Layout,
    Meter,
    Paragraph,
    Reasons,
    RollButton,
    Setup,
    check_parts,
    references_in,
    references_to_inputs,
    unknown_ids,
)
from d6srd.system.characters import Character, Creature
from d6srd.system.fields import Field, Named, about, built_in
from d6srd.system.formulas import Condition, Formula, nodes_in
from d6srd.system.kinds import Kinds, Samples
from d6srd.system.rolls import THROWN, Roll


class Turns(Model):
    """One way to take turns."""

    name: str = ""
    order: Annotated[Literal["each", "sides", "together"], Word] = about(
        "Each fighter in turn, a side at a time, or all at once.", "each"
    )
    simultaneous: bool = about("Whoever is put out still acts in that round.", False)
    initiative: Formula | None = about(
        "A number or dice for a `fighter`, or for the `group` that shares a roll. Highest goes first."
    )
    first: Condition | None = about("True of a `fighter` who goes before all the rest.")
    by: Annotated[Literal["total", "faces"], Word] = about(
        "Compare those dice by their total, or face by face from the highest.", "total"
    )
    groups: bool = about("Enemies of one kind share a roll.", False)
    rule: str = ""


class Attack(RollButton):
    """A roll against a `target`, and what its `result` does."""

    gives = ("total", "result")

    deals: Formula | None = about("A number or dice to add to the target's track.")
    takes: Formula | None = about("The same for the attacker's.")
    sets: Named[Formula] = about("New values for the attacker's fields.", {})
    inflicts: Named[Formula] = about("The same for the target's.", {})
    free: Condition | None = about("True if it does not use up the attacker's turn.")


class Side(Model):
    """How characters, or enemies, take part."""

    name: str = about("What their side is called.", "")
    fields: Named[Field] = about("What they have only in a fight.", {})
    variables: Named[Formula] = about("Names for the formulas here, and for an attacker's.", {})
    track: str = about("The number field that attacks add to.", "")
    out: Reasons | None = about("Conditions that put them out, with the words for each.")
    acts: Condition | None = about("False for one that takes no turn, such as a door.")
    meters: tuple[Meter, ...] | None = about("The figures on their card.")
    conditions: tuple[Paragraph, ...] | None = about("The words on their card.")
    show: tuple[Block, ...] | None = about("The blocks of their own page.")
    controls: tuple[Block, ...] | None = about("The blocks for its `fields` on that page.")
    attacks: tuple[Attack, ...] = ()
    defending: dict[str, Setup] = about("By a roll's id, their part in it as the target.", {})
    turn_ends: Named[Formula] = about("New values for their fields when their turn ends.", {})


class EnemySide(Side):
    make: tuple[Block, ...] | None = about("The form on which one is made up.")
    new: Named[Formula] = about("The fields with which a made-up one starts.", {})


class Fight(Model):
    """Every key may be left out, and then follows from the fields of characters and enemies."""

    turns: Named[Turns] = about("The ways to take turns, the usual one first.", {})
    character: Side = pydantic.Field(default_factory=Side)
    enemy: EnemySide = pydantic.Field(default_factory=EnemySide)

    def whole(self, character: Character, enemy: Creature, layout: Layout | None) -> Self:
        """With the fields and track of each side filled in, and the builder's `variables` among the characters'."""
        variables = (layout.variables if layout else {}) | self.character.variables
        ours = _with_track(self.character, character, self.character.fields).model_copy(update={"variables": variables})
        theirs = _with_track(self.enemy, enemy, self.enemy.fields or _shared_fields(character, enemy))
        return self.model_copy(update={"character": ours, "enemy": theirs})

    def _sides(self, character: Character, enemy: Creature) -> Iterator[tuple[str, Side, Creature]]:
        yield from (("character", self.character, character), ("enemy", self.enemy, enemy))

    def faults(self, character: Character, enemy: Creature, rolls: Mapping[str, Roll]) -> Iterator[Fault]:
        """Ids that clash, or that lead nowhere."""
        anyones = character.fields | self.character.fields | enemy.fields | self.enemy.fields
        for section, side, declared in self._sides(character, enemy):
            for key in (key for key in side.fields if key in (*declared.fields, *declared.formulas)):
                yield Fault((section, "fields", key), f"the {section} already has a '{key}'; choose another id")
            fighter = as_fighter(declared, side)
            numbers = {key: field for key, field in fighter.fields.items() if field.type == "number" and field.play}
            cited = [*references_in(side, fighter, rolls), (("track",), side.track, numbers)]
            for part in ("new", "turn_ends"):
                cited += (((part, key), key, fighter.fields) for key in getattr(side, part, ()))
            for at, attack in enumerate(side.attacks):
                cited += ((("attacks", at, "inflicts", key), key, anyones) for key in attack.inflicts)
            for key, setup in side.defending.items():
                cited += references_to_inputs(("defending", key), key, setup, rolls)
            yield from (fault.under(section) for fault in unknown_ids(cited))

    def check(self, character: Character, enemy: Creature, rolls: Mapping[str, Roll], outer: Kinds) -> None:
        sides = [(side, as_fighter(declared, side)) for _, side, declared in self._sides(character, enemy)]
        anyone = _having(name for side, each in sides for name in (*each.fields, *each.formulas, *side.variables))
        Kinds(outer, {"fighter": anyone, "group": kinds.list_of(anyone)}).check_all(self.turns)
        for side, fighter in sides:
            names = Kinds(fighter.kinds(outer), side.variables)
            names.check_names()
            apart = ("fields", "variables", "attacks", "defending")
            check_parts([part for key, part in side if key not in apart], fighter, names)
            check_parts(side.defending, fighter, Kinds(names, {"attacker": anyone}))
            for attack in side.attacks:
                against = Kinds(names, {"target": anyone})
                check_parts(attack, fighter, against)
                roll = rolls[attack.of or next(iter(rolls))]
                thrown = [*roll.panel.gives, *(roll.dice if isinstance(roll.dice, dict) else THROWN)]
                result = _having([*roll.inputs, *roll.variables, *thrown, "outcome", "good"])
                landed = Kinds(against.within(attack.loop), {"result": result, "total": kinds.NUMBER})
                landed.check_all([attack.deals, attack.takes, attack.sets, attack.inflicts])


def as_fighter(declared: Creature, side: Side) -> Character:
    """A character or enemy with the fields that it has in a fight. The builder's blocks can then draw either."""
    keys: dict[str, Any] = {key: getattr(declared, key) for key in type(declared).model_fields}
    keys["fields"] = declared.fields | side.fields
    return Character.model_construct(**keys)


def tracks(fields: Mapping[str, Field]) -> list[str]:
    """The numbers that change in play, those with a `most` first."""
    found = [key for key, field in fields.items() if field.play and field.type == "number"]
    return sorted(found, key=lambda key: fields[key].most is None)


def _with_track(side: Side, declared: Creature, fields: Mapping[str, Field]) -> Side:
    own = {key: field.model_copy(update={"play": True}) for key, field in fields.items()}
    if not tracks(declared.fields | own):
        own |= {key: Field.model_validate(field) for key, field in built_in().data["fighter"].items()}
    return side.model_copy(update={"fields": own, "track": side.track or tracks(declared.fields | own)[0]})


def _shared_fields(character: Character, enemy: Creature) -> dict[str, Field]:
    """The characters' play fields that suit an enemy which has none. A number must rest on one of the enemy's own."""
    has = {*enemy.fields, *enemy.formulas}
    lacks = {*character.fields, *character.formulas, "purchases"} - has

    def suits(field: Field) -> bool:
        names = {node.value.rpartition(".")[2] for node in nodes_in(field) if node.is_name}
        return field.play and not names & lacks and (field.type != "number" or bool(names & has))

    if any(field.play for field in enemy.fields.values()):
        return {}
    shared = {key: field for key, field in character.fields.items() if key not in has and suits(field)}
    return {key: field.model_copy(update={"rule": ""}) for key, field in shared.items()}  # a rule speaks of characters


def _having(names: Iterable[str]) -> Samples:
    return kinds.record(kinds.unknowns(names))
