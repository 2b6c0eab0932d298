"""The browser reads and rolls dice as Python does: whole results, from the same faces."""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from d6srd.dice import Dice
from d6srd.dice.expression import written
from d6srd.errors import D6srdError
from tests.dice.strategies import expressions, pools
from tests.fixtures import need

TYPED = ["3D + 2", "(2d6+6) × 5", "2D6 x 10 − d4", "4d6 K 3", "5d10 ≥ 8", "d20+-1", "0+d6--2", "4dFrr-1>=0", "d6rr1rr6"]
REFUSED = ["", "d6 2", "3d6+", "(d6", "d6)", "2d6r1", "5d10>7", "d0", "1001d6", "d1001", "d6rr<=6", "d6rr<=5!", "d6/2"]


def in_python(notation, fractions):
    try:
        dice, left = Dice.parse(notation), iter(fractions)
    except D6srdError:
        return None
    thrown = asdict(dice.roll(lambda sides: 1 + int(next(left) * sides)))
    pools = [{"dice": pool["dice"], "total": pool["total"]} for pool in thrown["pools"]]
    return {
        "total": thrown["total"],
        "faces": thrown["faces"],
        "shape": written(dice.term, lambda _: "D"),
        "pools": pools,
    }


def test_the_same_faces_give_the_same_throw():
    notations, rng = [*TYPED, *REFUSED], Random(0)

    @settings(max_examples=400)
    @given(expressions(6) | pools(3, st.sampled_from(["%", "66", "666", "20"])))
    def collect(notation):
        notations.append(notation)

    collect()
    cases = [[notation, [round(rng.random() * 0.999, 3) for _ in range(300)]] for notation in notations]
    command = [need("node"), Path(__file__).with_name("roll.js")]
    found = json.loads(
        subprocess.run(command, input=json.dumps(cases), capture_output=True, text=True, check=True).stdout
    )
    for case, rolled in zip(cases, found, strict=True):
        assert rolled == in_python(*case), case[0]
    assert found.count(None) == len(REFUSED)
