"""Jinja's sandbox, with limits that stop a runaway template before it takes the machine's memory."""

from collections.abc import Mapping, Sized
from pathlib import Path
from typing import Any

from jinja2 import Template
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range

from d6srd.errors import D6srdError, Place, Problem, hint
from d6srd.system.functions import key_for

MOST_OUTPUT = 10_000_000  # characters from one template
MOST_STEPS = 1_000_000  # in all of its range() loops together
MOST_BITS = 10_000  # in a power

_TOO_LONG = f"this writes more than the limit of {MOST_OUTPUT:,} characters"


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.globals["range"] = self._range
        self._steps = 0

    def render_within_limits(self, template: Template, names: Mapping[str, Any]) -> str:
        pieces, length, self._steps = [], 0, 0
        for piece in template.generate(names):
            pieces.append(piece)
            if (length := length + len(piece)) > MOST_OUTPUT:
                raise D6srdError(Problem(_TOO_LONG, Place(Path(str(template.filename)))))
        return "".join(pieces)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data comes first, so that a game may have a collection called `items` or `values`."""
        if isinstance(obj, dict):
            if (key := key_for(obj, attribute)) in obj:
                return obj[key]
            if not hasattr(obj, attribute):
                return self.undefined(f"there is no '{attribute}' here{hint(attribute, map(str, obj))}")
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(left, int) and left.bit_length() * right > MOST_BITS:
            raise D6srdError(f"this power is over the limit of {MOST_BITS:,} bits")
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int) and len(repeated) * times > MOST_OUTPUT:
                raise D6srdError(_TOO_LONG)
        return super().call_binop(context, operator, left, right)

    def _range(self, *bounds: int) -> range:
        steps = safe_range(*bounds)
        self._steps += len(steps)
        if self._steps > MOST_STEPS:
            raise D6srdError(f"this loops more than the limit of {MOST_STEPS:,} times")
        return steps
