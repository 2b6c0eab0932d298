"""Prices, figures, boxes, armor and damage, against the author's examples and against working by hand."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from d6srd.dice import DiceCode
from d6srd.games.green import costs, damage, figures, wounds
from d6srd.games.green.armor import protection
from d6srd.games.green.chapters import thrown

code = DiceCode.parse


def test_the_authors_wound_boxes(rules):
    assert wounds.wound_boxes(rules, 30) == [6, 6, 6, 6, 5, 1]


def test_the_authors_exploding_roll(rules):
    assert thrown(rules, "3d6", [6, 2, 5, 1], domains=1)["total"] == 14
    assert thrown(rules, "3d6", [6, 5, 1])["total"] == 12


@pytest.mark.parametrize("trait", ["3d6", "3d6+1", "3d6+2"])
def test_the_authors_skill_price(rules, trait):
    assert costs.skill_price(rules, code(trait), 1) == 9


def test_the_authors_fear_penalty(rules):
    rating = rules.difficulties["moderate"].target
    assert (damage.fear_penalty(rules, 12, rating), damage.flees(rules, 12, rating)) == (-2, False)


@given(st.integers(6, 500))
def test_boxes_are_filled_as_if_dealt_one_point_at_a_time(rules, points):
    dealt = [len(range(box, points - 1, 5)) for box in range(5)]
    assert wounds.wound_boxes(rules, points) == rules.engine.library.call("psychic_boxes", points) == [*dealt, 1]


@given(st.integers(12, 120))
def test_each_point_of_damage_has_the_effect_of_the_box_that_it_marks(rules, hit_points):
    box_of = [box for box, size in enumerate(wounds.wound_boxes(rules, hit_points)) for _ in range(size)]
    knockout = wounds.knockout_damage(rules, hit_points)
    fatal = rules.engine.library.call("fatal_damage", hit_points)
    assert (knockout, fatal) == (box_of.index(4) + 1, box_of.index(5) + 1)
    penalties = [wounds.wound_penalty(rules, hit_points, lost) for lost in range(1, knockout)]
    assert penalties == [-box for box in box_of if box < 4]


def test_an_unmarked_first_box_has_no_penalty(house_ruled):
    harsh = house_ruled("options: {wound_penalties: [-1, -2, -3, -4]}")
    assert [wounds.wound_penalty(harsh, 36, lost) for lost in (0, 1, 99)] == [0, -1, -4]


@pytest.mark.parametrize(("current", "price"), [(12, 5), (28, 5), (29, 7), (30, 7), (58, 7), (59, 9), (200, 9)])
def test_hit_points_are_priced_by_the_new_total(rules, current, price):
    assert costs.hit_points_price(rules, current) == price


def test_a_skill_is_never_cheaper_than_free(house_ruled):
    assert costs.skill_price(house_ruled("xp: {new_skill: 2}"), code("4d6"), 1) == 0


def test_an_extra_wild_die_joins_a_skills_roll(house_ruled):
    rules = house_ruled("options: {wild_die: extra}")
    rolls = [str(figures.skill_roll(rules, code("3d6+1"), rank)) for rank in range(4)]
    assert rolls == ["3d6+1", "4d6+1", "4d6+2", "5d6"]


@pytest.mark.parametrize(
    ("weapon", "worn", "margin", "faces", "expected"),
    [
        ("1d6-2", ["scale-mail"], 1, [4], 1),  # the least damage comes after armor
        ("2d6", ["leather", "helm"], 9, [3, 4], 6),  # reductions don't add
        ("2d6", ["scale-mail"], 10, [3, 4], 7),
        ("2d6+1", ["helm", "full-plate"], 9, [5], 6),  # plate takes a die, and the helm adds nothing
        ("1d6", ["full-plate"], 9, [], 1),
    ],
)
def test_damage_through_armor(rules, weapon, worn, margin, faces, expected):
    roll = damage.damage_roll(rules, code(weapon), protection([rules.armor[piece] for piece in worn]), margin)
    assert (roll.dice, damage.hit_damage(rules, roll, faces)) == (len(faces), expected)


def test_fear_lowers_damage_but_not_to_nothing(rules):
    assert [damage.hit_damage(rules, code("1d6"), [5], fear=fear) for fear in (-3, -9)] == [2, 1]


def test_drawbacks_on_the_same_rolls_add_up(rules):
    drawback = protection([rules.armor["breastplate"], rules.armor["scale-mail"]]).drawbacks["moves"]
    assert (drawback.dice, drawback.points) == (1, 2)


@pytest.mark.parametrize(("kind", "taken", "ways"), [("domains", 2, 21 - 3), ("characteristics", 3, 35 * 2**3)])
def test_the_ways_to_choose_without_opposites(rules, kind, taken, ways):
    choices, call = combinations(rules.model_dump(mode="json")[kind].values(), taken), rules.engine.library.call
    assert sum(not any(call("opposed", a, b) for a, b in combinations(choice, 2)) for choice in choices) == ways
