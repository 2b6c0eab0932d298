"""The shapes of Project Green's named things."""

from typing import Annotated, Literal, cast

from pydantic import AfterValidator, BeforeValidator, Field

from d6srd.dice import DiceCode
from d6srd.dice.codes import USUAL_SIDES
from d6srd.games.entries import Entry
from d6srd.languages import current_language
from d6srd.loading import Model, Whole, Word, fold, slug
from d6srd.system.formulas import Library


def _six_sided(code: DiceCode) -> DiceCode:
    if code.sides != USUAL_SIDES:
        raise ValueError(f"'{code}' is added to or rolled as a Trait, so its dice must be d{USUAL_SIDES}")
    return code


Id = Annotated[str, AfterValidator(slug)]
"""Another entry's id, which may be typed as its name."""

Pool = Annotated[DiceCode, AfterValidator(_six_sided)]
Amount = Annotated[Whole, Field(ge=0, le=1000)]
Count = Annotated[Whole, Field(ge=1, le=1000)]
Dice = Annotated[Whole, Field(ge=0, le=10)]
Face = Annotated[Whole, Field(ge=1, le=USUAL_SIDES)]
Side = Annotated[Literal["attack", "defense"], BeforeValidator(lambda typed: fold(str(typed)))]


class Paired(Entry):
    pair: Id = Field("", description="Any word. Entries that share it are opposites, and can't be taken together.")


class Characteristic(Paired):
    brief: str = Field("", description="The effect in one short line, for sheets and the GM screen.")
    spent: bool = Field(True, description="It is ticked off when used.")
    bonus: Pool | None = Field(None, description="What it adds to a roll.")
    actions: DiceCode | None = Field(None, description="How many actions it lasts.")
    people: DiceCode | None = Field(None, description="How many more people a social roll reaches.")
    tokens: Annotated[Whole, Field(ge=1, le=20)] | None = Field(None, description="The most earned in a session.")
    rerolls: Face | None = Field(None, description="The face that is thrown again.")
    difficulty: Id | None = None
    total: Count | None = Field(None, description="A total taken without rolling.")
    cash: Count | None = Field(None, description="In dollars.")


class Difficulty(Entry):
    target: Annotated[Whole, Field(ge=1, le=200)]


class Skill(Entry):
    trait: Id = Field(description="The Trait that it is listed under, which sets its price.")
    families: dict[str, str] = Field({}, description="The kinds that are bought separately, and what each covers.")
    whole_trait: bool = Field(False, description="It applies to every roll of its Trait.")
    uses: Count | None = Field(None, description="How often it can be used in a session.")

    def by_family(self) -> list["Skill"]:
        """The skill as it is bought: whole, or one family at a time."""
        return [self._family(name, text) for name, text in self.families.items()] or [self]

    def _family(self, family: str, text: str) -> "Skill":
        aliases = tuple(f"{name} ({family})" for name in self.aliases)
        name = f"{self.name} ({current_language().layer.term(family)})"
        changed = {"id": slug(f"{self.id} {family}"), "name": name, "text": text, "aliases": aliases, "families": {}}
        return self.model_copy(update=changed)


class Maneuver(Entry):
    used_in: tuple[Side, ...] = Field(("attack",), min_length=1)
    brief: str = Field("", description="The effect in one short line, for the GM screen.")
    margin: Count | None = Field(None, description="How far the roll must win. Without it, any win will do.")
    damage: Amount | None = None
    penalty: Amount | None = Field(None, description="Points taken off a later roll.")
    penalty_dice: Dice | None = Field(None, description="Dice taken off a later roll.")
    trait: Id | None = Field(None, description="The other Trait that it calls for.")


class Weapon(Entry):
    damage: DiceCode
    skill: Id | None = Field(None, description="The skill that helps, with its family: Melee (Small).")
    group: Annotated[Literal["light", "heavy", "firearm"], Word] = "light"
    ranged: bool = Field(False, description="It is shot or thrown, so it neither parries nor can be parried.")


class Drawback(Model):
    rolls: Id = Field(description="The Trait or skill that suffers. Defence never does.")
    dice: Dice = 0
    points: Amount = 0


class Armor(Entry):
    slot: Id = Field("body", description="Where it is worn. Only one piece fits each slot.")
    reduction: Amount = Field(0, description="Points taken off each hit's damage.")
    reduction_dice: Dice = Field(0, description="Dice taken out of the attacker's damage roll.")
    bonus: Amount = Field(0, description="Points added to defence rolls.")
    pool: Pool | None = Field(None, description="Rolled to defend, in place of the wearer's Trait.")
    drawback: Drawback | None = None

    @property
    def library(self) -> Library:
        """The formulas of the rules that it belongs to, which say what pieces do together."""
        return cast(Library, vars(self)["_library"])
