"""Wound boxes, and what it means to have marked them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from d6srd.games.green.rules import GreenRules
from d6srd.games.green.values import Track


def wound_boxes(rules: GreenRules, hit_points: int) -> list[int]:
    """The size of each box, ending in KO and Dead. The earliest boxes take any points left over.

    >>> wound_boxes(rules, 34)  # 33 over five boxes is 6 each, and 3 over
    [7, 7, 7, 6, 6, 1]
    """
    return _boxes(rules.hit_points, hit_points)


def psychic_boxes(rules: GreenRules, psychic_points: int) -> list[int]:
    """The size of each of a psychic's boxes, ending in KO.

    >>> psychic_boxes(rules, 42)
    [9, 8, 8, 8, 8, 1]
    """
    return _boxes(rules.psychic_points, psychic_points)


def _boxes(track: Track, points: int) -> list[int]:
    last = min(track.last_box, points)
    each, over = divmod(points - last, track.boxes - 1)
    return [each + (box < over) for box in range(track.boxes - 1)] + [last]


def wound_box_names(rules: GreenRules) -> list[str]:
    """The author names only the last two.

    >>> wound_box_names(rules)
    ['1', '2', '3', '4', 'KO', 'Dead']
    """
    return [*map(str, range(1, rules.hit_points.boxes - 1)), "KO", "Dead"]


def psychic_box_names(rules: GreenRules) -> list[str]:
    return [*map(str, range(1, rules.psychic_points.boxes)), "KO"]


def wound_penalty(rules: GreenRules, hit_points: int, damage: int) -> int:
    """The penalty of the worst box with a mark in it, as zero or less.

    >>> [wound_penalty(rules, 36, damage) for damage in (0, 7, 8, 28)]  # boxes of 7
    [0, 0, -1, -3]
    """
    return _penalty(wound_boxes(rules, hit_points), rules.options.wound_penalties, damage)


def psychic_penalty(rules: GreenRules, psychic_points: int, spent: int) -> int:
    """The same for spent Power Points. It adds to the wound penalty.

    >>> psychic_penalty(rules, 36, 29)  # the first mark in the fifth box of 7
    -4
    """
    return _penalty(psychic_boxes(rules, psychic_points), rules.psychic_points.penalties, spent)


def _penalty(boxes: Sequence[int], penalties: Sequence[int], marks: int) -> int:
    worst = bisect_left(list(accumulate(boxes)), marks)
    return penalties[min(worst, len(penalties) - 1)] if marks > 0 else 0


def knockout_damage(rules: GreenRules, hit_points: int) -> int:
    """The damage that puts the first mark in KO, and so knocks a character out.

    >>> knockout_damage(rules, 36)  # four boxes of 7, and one more
    29
    """
    return sum(wound_boxes(rules, hit_points)[:-2]) + 1


def fatal_damage(rules: GreenRules, hit_points: int) -> int:
    """The damage that puts a mark in Dead.

    >>> fatal_damage(rules, 36)
    36
    """
    return sum(wound_boxes(rules, hit_points)[:-1]) + 1
