"""Random characters: the game's own draws first, then every other field, with the game's checks as the guide."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import cycle
from operator import itemgetter
from random import Random

from d6srd.dice import Dice, fair_die
from d6srd.errors import D6srdError
from d6srd.languages import current_language
from d6srd.loading import Fault
from d6srd.system.character_check import File, standing
from d6srd.system.characters import Character, Draw
from d6srd.system.fields import Field, built_in
from d6srd.system.formulas import Scope, one_job
from d6srd.system.functions import Value, find, plain

MOST_TRIES = 4000  # characters judged on the way to one
FRESH_START = 200  # tries at mending one
USUAL_SPAN = 3  # how far past its `least` a field goes, if nothing else stops it
SKEWS = (1, 4, 0.3, 10)  # for each fresh start in turn: numbers are drawn evenly, mostly low, mostly high, very low


class NoRandomCharacterError(D6srdError):
    """The game's checks can't be met by chance."""


def random_file(library: Scope, declared: Character, blank: File, rng: Random) -> File:
    """A legal character. `blank` is the file of one who has chosen nothing."""
    maker = _CharacterMaker(library, declared, rng)
    for skew in cycle(SKEWS):
        maker.skew = skew
        maker.file = {**deepcopy(dict(blank)), "name": str(built_in().data["stranger"])}
        if not (problems := maker.make()):
            return maker.file
        if maker.tries > MOST_TRIES:
            break
    advice = "say how to draw one under `random`, or mend the checks"
    raise NoRandomCharacterError(
        f"no random character was legal in {MOST_TRIES:,} tries ({problems[0].message}); {advice}"
    )


class _CharacterMaker:
    def __init__(self, library: Scope, declared: Character, rng: Random) -> None:
        self.library, self.declared, self.rng = library, declared, rng
        self.file: dict[str, Value] = {}
        self.tries, self.skew = 0, 1.0
        drawn = {key for draw in declared.random for key in draw.sets}
        self.free = {
            key: field
            for key, field in declared.fields.items()
            if field.type in ("number", "choice", "choices", "ranks", "text")
            and not (key in drawn or field.optional or field.play)
        }

    def make(self) -> list[Fault]:
        names: dict[str, Value] = {}
        for draw in self.declared.random:
            while self._draw(draw, names) and draw.repeat:
                self.tries += 1
                if self.tries > MOST_TRIES and draw.loop:
                    raise draw.loop.error("this draw is repeated without end")
        for key, field in self.free.items():
            if field.random or (field.type in ("number", "choice") and field.default is None):
                self.file[key] = self._any(field, self.file[key])
        lists = {
            key: field for key, field in self.free.items() if field.of and field.type != "choice" and not field.random
        }
        self._grow({key: field for key, field in lists.items() if not self._is_unbounded(key, field)})
        if problems := self._mend():
            return problems
        self._grow(self._sharing_points())
        return []

    @property
    def _scope(self) -> Scope:
        return standing(self.library, self.declared, self.file).scope

    @one_job()
    def _problems(self) -> list[Fault]:
        self.tries += 1
        now = standing(self.library, self.declared, self.file)
        now.raise_failures(found := list(now.problems()))
        return found

    @one_job()
    def _draw(self, draw: Draw, names: dict[str, Value]) -> bool:
        """Whether there was anything to draw. If not, its names are left without a value."""
        scope = self._scope.inner(dict(names))
        turns = [(turn, weight) for turn in scope.turns(draw.loop) if (weight := turn.value(draw.weight, 1)) > 0]
        if scope.failures:
            raise scope.failures[0]
        names |= dict.fromkeys(draw.loop.names if draw.loop else ())
        for turn, _ in self.rng.choices(turns, list(map(itemgetter(1), turns))) if turns else ():
            names |= turn.given if draw.loop else {}
            for key, formula in draw.sets.items():
                if (value := turn.value(formula)) is not None:
                    self.file[key] = _as_typed(value, scope.value(self.declared.fields[key].of))
        if scope.failures:
            raise scope.failures[0]
        return bool(turns and draw.loop)

    def _bounds(self, field: Field, scope: Scope) -> tuple[int, int]:
        least = int(scope.value(field.least, 0))
        return least, max(int(scope.value(field.most, least + USUAL_SPAN)), least)

    def _any(self, field: Field, old: Value) -> Value:
        """A value that keeps to the field's own bounds."""
        scope = self._scope
        (least, most), of = self._bounds(field, scope), scope.value(field.of, {})
        names = _as_typed(list(of.values()), of)

        def number() -> int:
            if dice := scope.value(field.random):
                return Dice.parse(dice).roll(fair_die(self.rng)).total
            return least + int((most - least + 1) * self.rng.random() ** self.skew)

        if field.type == "text":
            return field.name
        if field.type == "ranks" and not field.of:
            names = [f"{field.name} {at + 1}" for at in range(self.rng.randint(1, 2 * USUAL_SPAN))]
        if field.type == "choice":
            return self.rng.choice(names) if names else old
        if field.type == "choices":
            return self.rng.sample(names, min(self.rng.randint(max(least, 0), max(most, 0)), len(names)))
        return number() if field.type == "number" else {name: number() for name in names}

    def _steps(self, key: str, field: Field, scope: Scope) -> Iterator[Value]:
        """Each value that is one more entry, rank or point."""
        (least, most), of, old = self._bounds(field, scope), scope.value(field.of, {}), self.file[key]
        if field.type == "number" and scope[key] < most:
            yield scope[key] + 1
        for name in _as_typed(list(of.values()), of):
            if field.type == "choices" and name not in old and len(old) < most:
                yield [*old, name]
            elif field.type == "ranks" and (old.get(name, least) < most or not field.most):
                yield old | {name: old.get(name, least) + 1}

    def _grow(self, growing: dict[str, Field]) -> None:
        """Add entries, ranks or points one at a time, for as long as some step brings no new kind of problem."""
        known = {(fault.kind, fault.path[:1]) for fault in self._problems()} if growing else set()
        while growing and self.tries < MOST_TRIES:
            key, old = self.rng.choice(list(growing)), dict(self.file)
            steps = list(self._steps(key, growing[key], self._scope))
            for step in self.rng.sample(steps, min(len(steps), FRESH_START // 5)):
                self.file[key] = step
                if (found := {(fault.kind, fault.path[:1]) for fault in self._problems()}) <= known:
                    known = found
                    break
            else:
                self.file = old
                del growing[key]

    def _is_unbounded(self, key: str, field: Field) -> bool:
        """Whether no check holds some ranks back. They are then drawn evenly, since they would all grow to the top."""
        if field.type != "ranks":
            return False
        scope, old, before = self._scope, self.file[key], [fault.message for fault in self._problems()]
        self.file[key] = dict.fromkeys(scope.value(field.of, {}), scope.value(field.most, MOST_TRIES))
        unbounded = [fault.message for fault in self._problems()] == before
        self.file[key] = self._any(field, old) if unbounded else old
        return unbounded

    def _sharing_points(self) -> dict[str, Field]:
        """The numbers that are bought from one budget: they have the same bounds, and can't all be at the top."""
        scope, old = self._scope, self.file
        sharing: dict[str, Field] = {}
        groups: dict[tuple[int, int], dict[str, Field]] = {}
        for key, field in self.free.items():
            if field.type == "number" and field.most and not field.random and scope[key] is not None:
                groups.setdefault(self._bounds(field, scope), {})[key] = field
        for (_, most), group in groups.items():
            self.file = old | dict.fromkeys(group, most)
            sharing |= group if len(group) > 1 and self._problems() else {}
        self.file = old
        return sharing

    def _mend(self) -> list[Fault]:
        """Draw a field again, most often one that is at fault, and keep whatever is no worse."""
        problems = self._problems()
        others = [key for key, field in self.free.items() if field.of or field.most or field.random]
        for _ in range(FRESH_START):
            if not problems:
                break
            blamed = [str(fault.path[0]) for fault in problems if fault.path and fault.path[0] in self.free]
            if not (keys := others + blamed * max(len(others), 1)):
                break
            key = self.rng.choice(keys)
            old, self.file[key] = self.file[key], self._any(self.free[key], self.file[key])
            if len(found := self._problems()) <= len(problems):
                problems = found
            else:
                self.file[key] = old
        return problems


def _as_typed(value: Value, of: Value) -> Value:
    """A value as a player writes it, with entries by name. A name that finds another entry gives way to the id.

    So does a translated one, which would mean nothing in another language.
    """

    def name(key: str) -> str:
        entry = None if current_language().layer.is_translation else of.get(key)
        return key if not entry or find(of, str(entry["name"])) is not entry else str(entry["name"])

    if not of:
        return plain(value, "name")
    if isinstance(value := plain(value), dict):
        return {name(key): item for key, item in value.items()}
    return list(map(name, value)) if isinstance(value, list) else name(value)
