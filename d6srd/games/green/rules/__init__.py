"""The shape of Project Green's data, and the checks that span it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

from pydantic import Field

from d6srd.errors import hint
from d6srd.games.entries import Collection, Entry
from d6srd.games.green.rules import values
from d6srd.games.green.rules.entries import Armor, Characteristic, Difficulty, Maneuver, Paired, Skill, Weapon
from d6srd.games.rules import CalculatingRules, key_path, value_at
from d6srd.loading import Fault
from d6srd.system.engine import Engine

MOST_TRAITS = 100
MOST_CAP_DICE = 10  # the sheets and the builder list every code up to the cap


class GreenRules(CalculatingRules):
    options: values.Options
    creation: values.Creation
    traits: Collection[Entry] = Field(max_length=MOST_TRAITS)
    domains: Collection[Paired]
    domain_links: Collection[Entry]
    characteristics: Collection[Characteristic]
    rest: values.Rest
    difficulties: Collection[Difficulty]
    rolling: values.Rolling
    margins: values.Margins
    fear: values.Fear
    ranks: values.Ranks
    skills: Collection[Skill]
    xp: values.Xp
    hit_points: values.Track
    psychic_points: values.PsychicTrack
    powers: values.Powers
    healing: values.Healing
    falls: values.Falls
    initiative: values.TraitRoll
    combat: values.Combat
    minions: values.Minions
    maneuvers: Collection[Maneuver]
    weapons: Collection[Weapon]
    armor: Collection[Armor]
    ideas: values.Ideas

    @cached_property
    def learnable(self) -> dict[str, Skill]:
        """The skills as they are bought, by id: each family stands alone.

        >>> rules.learnable["melee-small"].name, len(rules.learnable)
        ('Melee (Small)', 22)
        """
        return {each.id: each for skill in self.skills.values() for each in skill.by_family()}

    def derived(self) -> dict[str, Any]:
        return {"learnable": {key: skill.model_dump(mode="json") for key, skill in self.learnable.items()}}

    def use(self, engine: Engine) -> None:
        super().use(engine)
        for piece in self.armor.values():
            vars(piece)["_library"] = engine.library

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        data = self.model_dump(mode="json")
        for dotted, kind, known in self._mentions():
            if (name := value_at(data, dotted)) is not None and name not in known:
                advice = hint(name, known) or "; name another"
                message = f"'{dotted}' needs the {kind} '{name}', which these rules lack{advice}"
                ids = accumulate(name.split("-"), "{}-{}".format)  # a family's id starts with its skill's
                yield Fault(key_path(dotted), message, depends_on=tuple(("*", each) for each in ids))
        yield from self._creation_faults()
        yield from self._track_faults()
        yield from self._price_faults()

    def _mentions(self) -> Iterator[tuple[str, str, Mapping[str, Entry]]]:
        """Each place that may hold an id, with the kind of thing that it must name."""
        traits = [
            *(f"{track}.traits.{index}" for track in ("hit_points", "psychic_points") for index in (0, 1)),
            *(f"{roll}.trait" for roll in ("fear", "initiative", "powers", "falls")),
            *("healing.night_trait", "healing.first_aid_trait", "combat.attack_trait", "combat.defense_trait"),
            *(f"skills.{each}.trait" for each in self.skills),
            *(f"maneuvers.{each}.trait" for each in self.maneuvers),
        ]
        skills = ["fear.skill", "initiative.skill", *(f"weapons.{each}.skill" for each in self.weapons)]
        difficulties = ["healing.first_aid_difficulty", "falls.difficulty"]
        difficulties += [f"characteristics.{each}.difficulty" for each in self.characteristics]
        yield from ((dotted, "Trait", self.traits) for dotted in traits)
        yield from ((dotted, "skill", self.learnable) for dotted in skills)
        yield from ((dotted, "difficulty", self.difficulties) for dotted in difficulties)
        rolled = {**self.traits, **self.learnable}
        yield from ((f"armor.{piece}.drawback.rolls", "Trait or skill", rolled) for piece in self.armor)
        yield "combat.unarmed", "weapon", self.weapons

    def _creation_faults(self) -> Iterator[Fault]:
        """A legal character must be possible."""
        creation = self.creation
        if not 0 <= creation.cap.pips < creation.pips_per_die or creation.cap.dice > MOST_CAP_DICE:
            limits = f"at most {MOST_CAP_DICE} dice, and from 0 to {creation.pips_per_die - 1} pips"
            yield Fault(
                ("creation", "cap"), f"the cap is {creation.cap}; give it {limits}", depends_on=(("creation",),)
            )
        room = (creation.cap.dice - creation.starting_dice) * creation.pips_per_die + creation.cap.pips
        if creation.dice * creation.pips_per_die > room * len(self.traits):
            message = f"{creation.dice} dice don't fit under a cap of {creation.cap}; give fewer, or raise the cap"
            yield Fault(("creation", "dice"), message, depends_on=(("traits",), ("creation",)))
        for key in ("domains", "characteristics"):
            most = len({each.pair or (each.id,) for each in getattr(self, key).values()})
            if getattr(creation, key) > most:
                message = f"only {most} {key} can be taken together, so `creation` may ask for no more than that"
                yield Fault(("creation", key), message, depends_on=((key,),))

    def _track_faults(self) -> Iterator[Fault]:
        for dotted, penalties, track, wanted in (
            ("options.wound_penalties", self.options.wound_penalties, "hit_points", self.hit_points.boxes - 2),
            (
                "psychic_points.penalties",
                self.psychic_points.penalties,
                "psychic_points",
                self.psychic_points.boxes - 1,
            ),
        ):
            if len(penalties) != wanted:
                message = f"give '{dotted}' one penalty for each of the {wanted} boxes before KO, not {len(penalties)}"
                yield Fault(key_path(dotted), message, depends_on=((track, "boxes"),))

    def _price_faults(self) -> Iterator[Fault]:
        *edges, last = (band.up_to for band in self.xp.hit_point_bands)
        if last is not None or edges != sorted(set(filter(None, edges))):
            message = "each band needs a higher `up_to` than the one before, except the last, which has none"
            yield Fault(("xp", "hit_point_bands"), message)
