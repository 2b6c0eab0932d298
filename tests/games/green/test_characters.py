"""Judging, advancing and generating characters. Expected figures are worked out by hand from the frozen rules."""

from random import Random

import pytest

TRAITS = {"Might": "2d6", "Moves": "4d6", "Will": "3d6", "Insight": "3d6+1", "Panache": "3d6", "Skirmish": "3d6+2"}
DEE = {
    "game": "green",
    "name": "Dee",
    "domains": ["School", "Bike"],
    "characteristics": ["Lucky", "Heroic", "Scrappy"],
    "traits": TRAITS | {"Luck": "3d6"},
}


def verdict(game, **changes):
    return game.judge(game.character_model.model_validate(DEE | changes))


def move(old, new):
    return {"move_die": {"from": old, "to": new}}


def swap(old, new):
    return {"swap": {"from": old, "to": new}}


def test_a_new_character(game):
    found = verdict(game, psychic=True, damage=7, ppp_spent=16)
    assert found.faults == []
    assert (found.figures["hit_points"], found.figures["wound_boxes"]) == (30, [6, 6, 6, 6, 5, 1])
    assert (found.figures["psychic_points"], found.figures["psychic_boxes"]) == (37, [8, 7, 7, 7, 7, 1])
    assert found.figures["penalty"] == -1 - 2
    assert verdict(game).figures["psychic_points"] == 0


@pytest.mark.parametrize(
    ("purchases", "prices", "hit_points"),
    [
        ([{"skill": "Sneak"}] * 3, [8, 16, 16], 30),
        ([{"skill": "Climbing"}, move("Luck", "Might"), {"skill": "Climbing"}], [10, 12, 17], 36),
        ([{"skill": "melee small"}, {"skill": "Melee (Large)"}], [9, 9], 30),
        ([{"hit_points": 2}], [7], 32),
        ([move("Will", "Luck"), {"hit_points": 6}, {"hit_points": 2}], [12, 5 + 5 + 5, 7], 32),
        ([{"hit_points": 32}], [15 * 7 + 9], 62),
        ([{"hit_points": 2}, move("Luck", "Will")], [7, 12], 38),
        ([swap("Lucky", "Disgusting"), swap("School", "Professional"), swap("Disgusting", "Lucky")], [10, 20, 10], 30),
    ],
)
def test_each_purchase_has_the_price_of_its_moment(game, purchases, prices, hit_points):
    found = verdict(game, xp=sum(prices), purchases=purchases)
    assert found.faults == []
    assert [each["price"] for each in found.figures["purchases"]] == prices
    assert found.figures["hit_points"] == hit_points


@pytest.mark.parametrize(
    ("changes", "path", "rule", "words"),
    [
        ({"domains": ["School"]}, ("domains",), "character-creation", "2 Domains, not 1; add 1"),
        ({"domains": ["Bike", "motors"]}, ("domains", 1), "opposed-pairs", "Motors is the opposite of Bike"),
        ({"domains": ["Weird", "WEIRD"]}, ("domains", 1), "character-creation", "listed twice"),
        ({"characteristics": ["Lukcy", "Rich", "Quick"]}, ("characteristics", 0), "characteristic", "mean 'Lucky'"),
        ({"traits": TRAITS}, ("traits",), "trait-dice", "no dice for Luck"),
        ({"traits": TRAITS | {"Lukc": "3d6"}}, ("traits", "Lukc"), "trait-dice", "mean 'Luck'"),
        ({"traits": TRAITS | {"Luck": "1d6+2"}}, ("traits",), "trait-dice", "add 1 die and 1 pip"),
        ({"traits": TRAITS | {"Luck": "3d6+2"}}, ("traits",), "trait-dice", "take away 2 pips"),
        ({"traits": TRAITS | {"Luck": "2d6+3"}}, ("traits", "Luck"), "pips", "write 3d6"),
        ({"traits": TRAITS | {"Luck": "3d8"}}, ("traits", "Luck"), "trait-dice", "dice are d6"),
        ({"traits": TRAITS | {"Luck": "2d6", "Moves": "5d6"}}, ("traits", "Moves"), "trait-dice", "above 4d6+2"),
        ({"weapons": ["Axe", "Shotgnu"]}, ("weapons", 1), "weapon", "mean 'Shotgun'"),
        ({"armor": ["Leather", "Helm", "Scale mail"]}, ("armor", 2), "wearing-armor", "Leather armor"),
        ({"xp": 20, "purchases": [{"skill": "Sneak"}] * 3}, ("purchases", 1), "experience", "cost 40 XP"),
        ({"purchases": [{"skill": "Sneak"}] * 4}, ("purchases", 3), "skill-ranks", "top rank of 3"),
        ({"purchases": [{"skill": "Melee"}]}, ("purchases", 0), "skill-families", "'Melee (Small)' or"),
        ({"purchases": [{"skill": "Snaek"}]}, ("purchases", 0), "skill", "mean 'Sneak'"),
        ({"purchases": [{"hit_points": 3}]}, ("purchases", 0), "buying-hit-points", "multiple of 2"),
        ({"purchases": [move("Luck", "Moves")]}, ("purchases", 0), "moving-a-die", "would be 5d6"),
        ({"purchases": [move("Might", "Luck"), move("Might", "Will")]}, ("purchases", 1), "moving-a-die", "is 1d6"),
        ({"purchases": [move("Luck", "luck")]}, ("purchases", 0), "moving-a-die", "itself"),
        ({"purchases": [swap("Lucky", "Rich")]}, ("purchases", 0), "opposed-pairs", "opposite of Scrappy"),
        ({"purchases": [swap("Lucky", "Weird")]}, ("purchases", 0), "swapping", "no Characteristic 'Weird'"),
        ({"purchases": [swap("Lucky", "Heroic")]}, ("purchases", 0), "swapping", "already has Heroic"),
        ({"purchases": [swap("Lucky", "Quick")] * 2}, ("purchases", 1), "swapping", "no 'Lucky' to swap"),
        ({"purchases": [swap("Lucky", "Quick")], "spent": ["Lucky"]}, ("spent", 0), "characteristic", "Quick"),
        ({"damage": 31}, ("damage",), "wound-boxes", "the 30 Hit Points"),
        ({"ppp_spent": 1}, ("ppp_spent",), "psychic-power-points", "the 0 PPP"),
        ({"tokens_earned": 1}, ("tokens_earned",), "characteristic", "the 0 tokens"),
    ],
)
def test_one_mistake_gives_one_fault(game, srd, changes, path, rule, words):
    [fault] = verdict(game, **{"xp": 100} | changes).faults
    assert (fault.path, fault.rule) == (path, rule)
    assert words in fault.message
    assert rule in srd.game("green").rules.rules


@pytest.mark.parametrize(
    "changes",
    [
        "",
        "creation: {dice: 0}",
        "creation: {dice: 25, domains: 4, characteristics: 7}",
        "creation: {starting_dice: 2, dice: 9, pips_per_die: 4, cap: 3d6+3}",
        "domains: {bike: null, city: null}, weapons: {staff: null}, traits: {wits: {name: Wits}}",
    ],
)
def test_random_characters_are_legal_under_house_rules(housed, changes):
    game = housed(changes)
    assert [fault for seed in range(20) for fault in game.judge(game.random_character(Random(seed))).faults] == []


def test_random_characters_suit_their_role(game):
    riders = [each for seed in range(100) if (each := game.random_character(Random(seed))).concept == "Rider"]
    assert all("Bike" in rider.domains and min(code.dice for code in rider.traits.values()) >= 2 for rider in riders)
    assert sum(rider.traits["Moves"].dice - rider.traits["Might"].dice for rider in riders) > len(riders) / 2


def test_the_ready_made_party_shares_one_psychic(srd):
    party = [file.creature for file in srd.playable("green").characters]
    assert sum(member.psychic for member in party) == 1
    assert len({frozenset(member.domains) for member in party}) == len(party) >= 6
