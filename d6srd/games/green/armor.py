"""What several pieces of armor do together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from d6srd.dice import DiceCode
from d6srd.games.green.entries import Armor, Drawback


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
    dice, points = max(((piece.reduction_dice, piece.reduction) for piece in worn), key=_worth, default=(0, 0))
    pool = max((piece.pool for piece in worn if piece.pool), key=lambda code: code.lowest + code.highest, default=None)
    return Protection(points, dice, sum(piece.bonus for piece in worn), pool, _drawbacks(worn))


def _worth(reduction: tuple[int, int]) -> int:
    """Twice the damage that a reduction stops on average."""
    code = DiceCode(*reduction)
    return code.lowest + code.highest


def _drawbacks(worn: Sequence[Armor]) -> dict[str, Drawback]:
    total: dict[str, Drawback] = {}
    for new in (piece.drawback for piece in worn if piece.drawback):
        old = total.get(new.rolls, Drawback(rolls=new.rolls))
        total[new.rolls] = new.model_copy(update={"dice": old.dice + new.dice, "points": old.points + new.points})
    return total


def clashes(worn: Sequence[Armor]) -> list[tuple[int, Armor]]:
    """The position of each piece whose slot is already taken, and the piece that took it.

    >>> [(at, first.name) for at, first in clashes([rules.armor["leather"], rules.armor["breastplate"]])]
    [(1, 'Leather armor')]
    """
    slots = [piece.slot for piece in worn]
    return [(at, worn[first]) for at, slot in enumerate(slots) if (first := slots.index(slot)) < at]
