"""Finding entries by name, and what house rules may and may not do to the data."""

import pytest

from d6srd.errors import D6srdError
from d6srd.games.entries import find


@pytest.mark.parametrize(
    ("collection", "typed", "found"),
    [
        ("armor", "Leather", "leather"),
        ("armor", "leather armour", "leather"),
        ("weapons", "Sword", "sword-axe"),
        ("weapons", "AXE", "sword-axe"),
        ("weapons", "Longsword", "long-sword"),
        ("learnable", "Melee (Small)", "melee-small"),
        ("learnable", "ranged (firearms)", "ranged-weapons-firearms"),
        ("learnable", "Hand-to-Hand", "hand-to-hand"),
    ],
)
def test_names_as_players_write_them(rules, collection, typed, found):
    assert find(getattr(rules, collection), typed).id == found


def test_new_equipment_needs_few_keys(house_ruled):
    rules = house_ruled(
        "weapons: {bat: {name: Bat, damage: 1D+1, skill: Melee (Large)}}, armor: {pads: {name: Pads, reduction: 1}}"
    )
    bat, pads = rules.weapons["bat"], rules.armor["pads"]
    assert (str(bat.damage), bat.skill, bat.status, pads.slot) == ("1d6+1", "melee-large", "house", "body")


def test_a_domain_that_loses_its_opposite_goes_with_anything(housed):
    game = housed("domains: {motors: null}")
    for other in game.rules.domains:
        verdict = game.judge(game.character_model(game="green", name="Kit", domains=["bike", other]))
        assert "opposed-pairs" not in [fault.rule for fault in verdict.faults]


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ("skills: {sneak: {trait: Movs}}", r"ours.yaml:1:\d+: .*needs the Trait 'movs'.*did you mean 'moves'"),
        ("weapons: {staff: {skill: melee}}", r"ours.yaml:1:\d+: .*did you mean 'melee-(small|large)'"),
        ("armor: {helm: {drawback: {rolls: sight}}}", r"ours.yaml:1:\d+: .*needs the Trait or skill 'sight'"),
        ("skills: {guts: null}", r"yaml:\d+:\d+: 'fear.skill' needs the skill 'guts'"),
        ("difficulties: {low: null}", r"'characteristics.heroic.difficulty' needs the difficulty 'low'"),
        ("options: {wound_penalties: [0, -1]}", r"ours.yaml:1:\d+: .*each of the 4 boxes before KO, not 2"),
        ("options: {wound_penalties: [0, 1, 2, 3]}", r"ours.yaml:1:\d+: .*less than or equal to 0"),
        ("psychic_points: {boxes: 4}", r"each of the 3 boxes before KO, not 5"),
        ("creation: {dice: 26}", r"ours.yaml:1:\d+: 26 dice don't fit under a cap of 4d6\+2"),
        ("creation: {cap: 4d6+3}", r"ours.yaml:1:\d+: .*from 0 to 2 pips"),
        ("creation: {cap: 4d8}", r"ours.yaml:1:\d+: .*must be d6"),
        ("creation: {domains: 5}", r"ours.yaml:1:\d+: only 4 domains can be taken together"),
        ("xp: {hit_point_bands: [{up_to: 30, price: 5}]}", r"ours.yaml:1:\d+: .*except the last"),
        ("xp: {hit_point_bands: [{price: 5}, {price: 7}]}", r"ours.yaml:1:\d+: .*higher `up_to`"),
    ],
)
def test_rules_that_could_not_be_played_are_refused(house_ruled, house_rules, message):
    with pytest.raises(D6srdError, match=message):
        house_ruled(house_rules)
