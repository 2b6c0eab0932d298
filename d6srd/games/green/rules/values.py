"""The shapes of Project Green's loose values: those that belong to no one named thing."""

from typing import Annotated, Literal

from pydantic import Field

from d6srd.dice import DiceCode
from d6srd.games.green.rules.entries import Amount, Count, Dice, Face, Id, Pool
from d6srd.loading import Model, Whole, Word

Penalty = Annotated[Whole, Field(ge=-100, le=0)]


class Options(Model):
    ties: Annotated[Literal["defender", "attacker", "reroll"], Word] = Field(description="Who wins a tied contest.")
    meeting_succeeds: bool = Field(description="A total equal to the difficulty succeeds.")
    wound_penalties: tuple[Penalty, ...] = Field(description="One for each wound box before KO.")
    wild_die: Annotated[Literal["pool", "extra"], Word] = Field(description="One of the Trait's dice, or one more.")
    critical: Annotated[Literal["upgrade", "automatic"], Word] = Field(
        description="A Critical Success makes a success strong, or succeeds whatever the total."
    )


class Creation(Model):
    domains: Whole = Field(ge=1, le=5, description="How many a character has.")
    characteristics: Whole = Field(ge=1, le=7, description="How many a character has.")
    starting_dice: Whole = Field(ge=1, le=10, description="In every Trait, before any are shared out.")
    dice: Whole = Field(ge=0, le=100, description="To share out among the Traits.")
    cap: Pool = Field(description="The highest that a Trait may start.")
    pips_per_die: Whole = Field(ge=2, le=6)


class Rolling(Model):
    explodes_on: Face = Field(description="The face that explodes, and that is a Critical Success on the Wild Die.")
    both_domains_dice: Dice = Field(description="Added to a roll inside two Domains.")
    fewest_dice: Whole = Field(ge=1, le=10, description="Penalties never take a Trait roll below this.")
    helper_dice: Dice


class Margins(Model):
    strong: Count = Field(description="Winning a contest by this much is a strong result.")
    through_armor: Count = Field(description="Winning an attack by this much cancels damage reduction.")


class Ranks(Model):
    wild_die_from: Whole = Field(ge=1, le=10, description="The rank that gives a Wild Die.")
    pips: tuple[Dice, ...] = Field(min_length=1, max_length=10, description="What each rank adds to the one before.")

    @property
    def top(self) -> int:
        return len(self.pips)


class TraitRoll(Model):
    trait: Id
    skill: Id | None = None


class Fear(TraitRoll):
    flee_at: Count = Field(description="The shortfall at which a character runs.")


class Track(Model):
    traits: tuple[Id, Id] = Field(description="The Traits whose highest rolls are added.")
    boxes: Whole = Field(ge=3, le=10)
    last_box: Whole = Field(ge=1, le=5, description="The points in the last box.")


class PsychicTrack(Track):
    penalties: tuple[Penalty, ...] = Field(description="One for each box before KO.")


class Powers(Model):
    trait: Id = Field(description="Rolled to use a power, and each night to regain PPP.")
    cost_per_step: Amount = Field(description="PPP for each step up the list of difficulties.")


class Rest(Model):
    meal_minutes: Count
    relaxing_minutes: Count
    short_restores: Count = Field(description="The Characteristics that a short rest brings back.")
    short_between_scenes: Count = Field(description="The most short rests between one scene and the next.")


class Healing(Model):
    night_trait: Id = Field(description="Rolled for the HP that a night's sleep heals.")
    first_aid_trait: Id
    first_aid_difficulty: Id
    first_aid: DiceCode = Field(description="The HP that it heals.")


class Falls(Model):
    least: DiceCode
    most: DiceCode
    trait: Id = Field(description="Rolled to halve the damage.")
    difficulty: Id


class Combat(Model):
    attack_trait: Id
    defense_trait: Id
    least_damage: Count = Field(description="What any hit does, after armor.")
    unarmed: Id = Field(description="The weapon of someone who has none.")
    usual_damage: tuple[DiceCode, DiceCode] = Field(description="The range to keep to when inventing a weapon.")


class Minions(Model):
    least_hit_points: Count
    most_hit_points: Count


class Band(Model):
    up_to: Count | None = Field(None, description="The highest new total at this price. The last band has none.")
    price: Amount


class Xp(Model):
    starting: Amount
    per_session: Count
    swap_characteristic: Amount
    swap_domain: Amount
    move_die: Amount
    new_skill: Amount = Field(description="Less the whole dice in the skill's Trait.")
    raise_skill: Amount = Field(description="Less the whole dice in the skill's Trait.")
    hit_points_gained: Count = Field(description="With each purchase.")
    hit_point_bands: tuple[Band, ...] = Field(min_length=1)


class Role(Model):
    """Its ids are preferences: one that house rules have removed is passed over."""

    concept: str
    domains: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = Field((), description="The Traits that it favours.")
    weapons: tuple[Id, ...] = ()
    gear: tuple[str, ...] = ()


class Ideas(Model):
    """What random characters are drawn from."""

    first_names: tuple[str, ...] = Field(min_length=1)
    surnames: tuple[str, ...] = Field(min_length=1)
    roles: tuple[Role, ...] = Field(min_length=1)
