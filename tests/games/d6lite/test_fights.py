from collections import Counter
from itertools import product
from math import prod

import pytest
from pytest import approx

from d6srd.games.d6lite.fights import Fighter, fight
from d6srd.games.d6lite.odds import chance
from tests.fixtures import FROZEN

ILSE = FROZEN / "d6lite/characters/ilse-varga.yaml"
NAN = FROZEN / "d6lite/characters/nan-ketterly.yaml"
QUEEN = FROZEN / "d6lite/enemies/smuggler-queen.yaml"
DOOR = {"game": "d6lite", "kind": "obstacle", "name": "Door", "capacity": 2, "attacks": False}


def play_out(rules, party, foe, lead):
    """Follow every way that each round can go, until next to no fight is left running."""
    running, ended = {(tuple(each.capacity for each in party), foe.capacity): 1.0}, Counter()
    hits = [chance(rules, each.rank, foe.rank) for each in party]
    hurts = [chance(rules, foe.rank, each.rank) for each in party]
    while sum(running.values()) > 1e-13:
        ended["rounds"] += sum(running.values())
        following = Counter()
        for (left, foe_left), weight in running.items():
            target = next(index for index, each in enumerate(left) if each > 0)
            for *landed, hurt in product([0, 1], repeat=len(party) + 1):
                chances = zip([*landed, hurt], [*hits, hurts[target]], strict=True)
                path = weight * prod(each if happened else 1 - each for happened, each in chances)
                after = tuple(each - rules.setbacks_per_hit * hurt * (i == target) for i, each in enumerate(left))
                able = after if lead == "second" else left
                foe_after = foe_left - rules.setbacks_per_hit * sum(
                    h for h, n in zip(landed, able, strict=True) if n > 0
                )
                after = left if lead == "first" and foe_after <= 0 else after
                if max(after) > 0 and foe_after > 0:
                    following[after, foe_after] += path
                else:
                    ended["first" if max(after) > 0 else "second" if foe_after > 0 else "both_out"] += path
                    ended["casualty"] += path * (min(after) <= 0)
        running = following
    return {"both_out": 0, **ended}


@pytest.mark.parametrize("lead", [None, "first", "second"])
@pytest.mark.parametrize("changes", [{}, {"options": {"ties": "attacker"}, "setbacks_per_hit": 2}])
@pytest.mark.parametrize("party", [[Fighter(2, 3)], [Fighter(3, 2), Fighter(1, 3), Fighter(2, 1)]])
def test_fights_match_playing_them_out(housed, party, changes, lead):
    rules, foe = housed(**changes).rules, Fighter(2, 5)
    assert fight(rules, party, foe, lead=lead)._asdict() == approx(play_out(rules, party, foe, lead), abs=1e-10)


def test_a_mirror_duel(answer):
    duel = answer("fight", ILSE, ILSE)
    assert [duel["first"], duel["second"], duel["both_out"]] == approx([0.434, 0.434, 0.131], abs=5e-4)
    assert duel["rounds"] == approx(4.8, abs=0.05)
    assert answer("fight", ILSE, ILSE, "--turns", "individual")["first"] == approx(0.566, abs=5e-4)
    assert answer("fight", ILSE, ILSE, "--ambushed")["second"] == approx(0.566, abs=5e-4)


@pytest.mark.parametrize(("heroes", "wins"), [(1, 0.004), (2, 0.396), (3, 0.948)])
def test_a_party_against_a_boss(answer, heroes, wins):
    assert answer("fight", *[ILSE] * heroes, QUEEN)["first"] == approx(wins, abs=5e-4)


def test_a_door_only_resists(answer, write, d6srd):
    door = write(DOOR)
    battering = answer("fight", NAN, door)
    assert (battering["first"], battering["second"]) == (1, 0)
    assert battering["rounds"] == approx(2 / (5 / 12))  # Default Rolls on both sides
    assert answer("fight", door, door)["rounds"] is None
    assert "neither can win" in d6srd("fight", door, door).stdout


def test_a_fight_too_big_to_solve_is_refused(d6srd, write):
    giant = write(DOOR | {"capacity": 100, "attacks": True})
    result = d6srd("fight", *[giant] * 12)
    assert (result.exit_code, "too big" in result.stderr) == (2, True)


def test_setbacks_in_a_file_count(answer, d6srd, write):
    """Each has one hit left, and each attack lands 5 times in 12, so the fight ends with chances 35 : 35 : 25."""
    hurt = write({"game": "d6lite", "name": "Bo", "setbacks": 2})
    assert answer("fight", hurt, hurt)["first"] == approx(35 / 95)
    assert "Bo is already out" in d6srd("fight", write({"game": "d6lite", "name": "Bo", "setbacks": 3}), ILSE).stderr
