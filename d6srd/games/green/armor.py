"""What several pieces of armor do together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from d6srd.dice import DiceCode
from d6srd.games.green.rules.entries import Armor, Drawback


@dataclass(frozen=True)
class Protection:
    """A worn set. Its reduction, in points and in dice, is that of one piece."""

    reduction: int = 0
    reduction_dice: int = 0
    bonus: int = 0
    pool: DiceCode | None = None
    drawbacks: dict[str, Drawback] = field(default_factory=dict, hash=False)  # by the id of a Trait or skill


def protection(worn: Sequence[Armor]) -> Protection:
    """Only the best reduction counts, while bonuses and drawbacks add up.

    >>> kit = protection([rules.armor[piece] for piece in ("scale-mail", "helm", "buckler")])
    >>> kit.reduction, kit.bonus, list(kit.drawbacks)
    (2, 3, ['moves', 'survey'])
    """
    if not worn:
        return Protection()
    kit = _call("worn_together", worn)
    drawbacks = {rolls: Drawback.model_construct(rolls=rolls, **cost) for rolls, cost in kit["drawbacks"].items()}
    return Protection(**kit | {"pool": kit["pool"] and DiceCode.parse(kit["pool"]), "drawbacks": drawbacks})


def clashes(worn: Sequence[Armor]) -> list[tuple[int, str]]:
    """The position of each piece whose slot is already taken, and the name of the piece that took it.

    >>> clashes([rules.armor["leather"], rules.armor["breastplate"]])
    [(1, 'Leather armor')]
    """
    return [(at, first["name"]) for at, first in _call("clashes", worn)] if worn else []


def _call(name: str, worn: Sequence[Armor]) -> Any:
    """A formula of the rules that these pieces come from."""
    return worn[0].library.call(name, [piece.model_dump(mode="json") for piece in worn])
