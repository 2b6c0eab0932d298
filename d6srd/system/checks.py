"""A condition that a character, a purchase or a field must meet, and what to say if it doesn't."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from d6srd.errors import hint
from d6srd.loading import Fault, KeyPath, Model
from d6srd.system.formulas import Condition, Formula, Loop, Scope, Text
from d6srd.system.functions import shown


class Check(Model):
    loop: Loop | None = Field(None, alias="for", description="Check once for each turn of this loop.")
    holds: Condition = Field(description="True if all is well. While it is blank, the check waits.")
    about: str = Field("", description="The field whose line the problem names.")
    at: Formula | None = Field(None, description="The position or key within that field.")
    rule: str = Field("", description="The id of the entry that explains it.")
    say: Text
    suggest: Formula | None = Field(None, description="[what was typed, the right names], for a `did you mean`.")
    unfinished: Condition | None = Field(None, description="True if the player has only to carry on.")
    advice: bool = Field(False, description="It tells what is left to do, and breaks no rule.")

    def faults(self, kind: str, scope: Scope) -> Iterator[Fault]:
        for turn in scope.turns(self.loop):
            if turn.value(self.holds, True):
                continue
            path: KeyPath = tuple(step for step in (self.about or None, turn.value(self.at)) if step is not None)
            typed, names = turn.value(self.suggest) or ("", ())
            nearest = hint(shown(typed), map(shown, names))
            message, unfinished = turn.value(self.say, self.say.source), bool(turn.value(self.unfinished))
            yield Fault(path, message + nearest, self.rule, (), kind, nearest, unfinished)


def faults(checks: Mapping[str, Check], scope: Scope, *, advice: bool = False) -> Iterator[Fault]:
    """What some checks find: the rules that are broken, or else what is left to do."""
    for kind, check in checks.items():
        if check.advice == advice:
            yield from check.faults(kind, scope)
