"""Duels, held to reference figures and to playing out every round."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from d6srd.errors import D6srdError
from d6srd.games.green.fighters import fighter, plain_fighter
from d6srd.games.green.fights import duel
from d6srd.games.green.threats import Side, threat
from d6srd.project import Project
from tests.fixtures import FROZEN
from tests.games.green.oracle import contests, throws, with_options

GAME = Project.open(FROZEN).playable("green")


def character(traits=None, **more):
    usual = dict.fromkeys(("Might", "Moves", "Will", "Insight", "Panache", "Skirmish", "Luck"), "3d6")
    return GAME.character_model(game="green", name="Kit", traits=usual | (traits or {}), xp=999, **more)


def enemy(**block):
    usual = {"kind": "enemy", "hit_points": 12, "attack": "3d6", "defense": "3d6"}
    return GAME.enemy_model(game="green", name="It", **usual | block)


def fight(rules, first, second):
    return duel(rules, fighter(rules, first), fighter(rules, second))


@pytest.mark.parametrize(
    ("penalties", "rounds", "head_start"),
    [
        ((0, -1, -2, -3), [25.7, 14.5, 7.3], 90.2),
        ((0, 0, 0, 0), [28.4, 16.1, 8.1], 77.4),
        ((-1, -2, -3, -4), [25.5, 14.3, 7.1], 92.8),
    ],
)
def test_reference_duels(rules, penalties, rounds, head_start):
    rules = with_options(rules, wound_penalties=penalties)
    twins = [character(weapons=weapons) for weapons in ([], ["Sword"], ["Pistol"])]
    assert [fight(rules, twin, twin).rounds for twin in twins] == pytest.approx(rounds, abs=0.05)
    hurt = character(weapons=["Sword"], damage=8)
    assert 100 * fight(rules, twins[1], hurt).first == pytest.approx(head_start, abs=0.05)


def blows(margins, ties, pips, reduction):
    """Damage by the attacker's lead in wound penalties, for a weapon of one die and no automatic criticals."""

    @cache
    def at(edge):
        damage = Counter()
        for (margin, _), weight in margins.items():
            for face in range(1, 7):
                if (lead := margin + edge) > 0 or (lead == 0 and ties == "attacker"):
                    damage[max(1, face + pips - (reduction if lead < 10 else 0))] += weight / 6
                elif lead < 0 or ties == "defender":
                    damage[0] += weight / 6
        return {amount: weight / damage.total() for amount, weight in damage.items()}

    return at


@pytest.mark.parametrize("ties", ["defender", "attacker", "reroll"])
def test_a_duel_agrees_with_playing_out_every_round(rules, ties):
    ranks = [{"skill": "Melee (Small)"}] * 2
    kit = character({"Might": "1d6", "Will": "1d6"}, weapons=["Dagger"], armor=["Scale mail"], purchases=ranks)
    brute = enemy(hit_points=18, attack="4d6+2", skilled=True, weapon="Maul", armor=["Leather"])
    my_blows = blows(contests(throws(3, 0, skill=2), throws(3, 0), "upgrade"), ties, -1, 1)
    guard = {(total + 2, critical): weight for (total, critical), weight in throws(3, 0, skill=2).items()}
    its_blows = blows(contests(throws(4, 2, skill=1), guard, "upgrade"), ties, 1, 2)
    mine = [0] * 4 + [-1] * 2 + [-2] * 2 + [-3] * 2  # unhurt, then boxes of 3, 2, 2, 2
    its = [0] * 5 + [-1] * 4 + [-2] * 3 + [-3] * 3  # unhurt, then 4, 4, 3, 3

    standing, won, rounds, taken = Counter({(0, 0): 1.0}), 0, 0, 0
    while standing.total() > 1e-13:
        rounds += standing.total()
        struck, after = Counter(), Counter()
        for (me, it), weight in standing.items():
            for amount, chance in my_blows(mine[me] - its[it]).items():
                struck[me, it + amount] += weight * chance
        for (me, it), weight in struck.items():
            if it >= len(its):
                won += weight
                continue
            for amount, chance in its_blows(its[it] - mine[me]).items():
                taken += weight * chance * min(amount, len(mine) - me)
                if me + amount < len(mine):
                    after[me + amount, it] += weight * chance
        standing = after

    solved = fight(with_options(rules, ties=ties), kit, brute)
    found = solved.first, solved.second, solved.rounds, solved.damage_taken
    assert found == pytest.approx((won, 1 - won, rounds, taken), abs=1e-9)


@pytest.mark.parametrize(
    ("weapon", "skill", "against", "rank"),
    [
        ("Sword", "Melee (Small)", "Maul", 1),
        ("Sword", "Melee (Small)", "Pistol", 0),
        ("Sword", "Melee (Large)", "Maul", 0),
        ("Pistol", "Ranged weapons (Firearms)", "Maul", 0),
        ("Bare knuckles", "Hand to hand", "Maul", 0),
    ],
)
def test_a_skill_helps_defence_only_when_armed_and_in_close_combat(rules, weapon, skill, against, rank):
    kit = fighter(rules, character(weapons=[weapon], purchases=[{"skill": skill}]))
    assert kit.defense_against(fighter(rules, enemy(weapon=against))).skill == rank


def test_a_fight_that_neither_can_win(rules):
    tank = character({"Skirmish": "1d6"}, armor=["Full plate"])
    solved = fight(rules, tank, tank)
    assert (solved.first, solved.second, solved.stalemate, solved.rounds) == (0, 0, 1, None)


def test_a_win_is_certain_only_if_the_foe_can_never_hit(rules):
    tank = character({"Skirmish": "4d6"}, armor=["Full plate"])
    assert fight(rules, tank, enemy(attack="1d6")).first == 1
    hopeless = fight(rules, enemy(attack="1d6", skilled=True, minion=True, hit_points=1), enemy(hit_points=1000))
    assert 0 < hopeless.first < 1e-100
    assert hopeless.second < 1


def test_ten_times_the_hit_points_lose_no_chance_and_more_than_the_limit_is_refused(rules):
    giant = plain_fighter(rules, "3d6", rules.weapons["sword-axe"])
    giant = replace(giant, penalties=tuple(penalty for penalty in giant.penalties for _ in range(10)))
    solved = duel(rules, giant, giant)
    assert solved.first + solved.second == pytest.approx(1, abs=1e-11)
    with pytest.raises(D6srdError, match="up to 1,000 Hit Points"):
        fighter(rules, enemy(hit_points=1001))


def test_an_obstacle_counts_the_drawback_of_armor(rules):
    ledge = GAME.enemy_model(game="green", kind="obstacle", name="Ledge", trait="Moves", difficulty="Low", fear=14)
    found = threat(Side(rules, character(armor=["Scale mail"])), Side(rules, ledge))
    assert (found.passes[0], found.fear.steady) == pytest.approx((6 / 36, 35 / 216))  # 2d6 against 10, 3d6 against 14
