"""Odds and fights: beside icepool, small and at ten times the size, and as whole commands.

icepool takes minutes over its share; `--no-peer` leaves it out.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from multiprocessing import get_context

import numpy as np

from benchmarks.measuring import d6srd, duration, measure, seconds, table
from d6srd.dice import DiceCode, notation, totals
from d6srd.dice.distribution import Distribution
from d6srd.errors import Place
from d6srd.games.d6lite import fights as lite_fights
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.green import fighters, fights, odds
from d6srd.games.green.rolls import Roll
from d6srd.loading import Document
from d6srd.project import SRD, Project
from d6srd.system.engine import Engine

PROJECT = Project.open(SRD)
LITE, GREEN = PROJECT.playable("d6lite"), PROJECT.playable("green")
RANKS = range(1, 21)
CODES = [DiceCode(dice, pips) for dice in range(1, 7) for pips in range(3)]
SWORDSMAN = fighters.plain_fighter(GREEN.rules, "3d6", GREEN.rules.weapons["sword-axe"])
DEPTH = 12  # the fewest explosions that keep icepool right to 1e-9
LIBRARIES = "import click, numpy, rich.console, rich.table, yaml; from pydantic import BaseModel"


def our_rank_grid():
    return [[each.win for each in row] for row in lite_odds.grid(LITE.rules, len(RANKS))]


def their_rank_grid(icepool):
    return [[icepool.d6.pool(a).leximax(">", icepool.d6.pool(b)).probability(True) for b in RANKS] for a in RANKS]


def our_code_grid():
    return odds.grid(GREEN.rules, CODES, domains=1)


def their_code_grid(icepool):
    rolls = [code.dice @ icepool.d6.explode(depth=DEPTH) + code.pips for code in CODES]
    return [[(mine > theirs).probability(True) for theirs in rolls] for mine in rolls]


def our_duel():
    return fights.duel(GREEN.rules, SWORDSMAN, SWORDSMAN).first


def their_duel(icepool):
    penalties, out = SWORDSMAN.penalties, len(SWORDSMAN.penalties)

    @cache
    def blow(edge):
        return (3 @ icepool.d6 + edge > 3 @ icepool.d6).if_else(icepool.d6, 0)

    def strike(attacker, defender):
        if out in (attacker, defender):
            return icepool.Die([defender])
        return (defender + blow(penalties[attacker] - penalties[defender])).clip(None, out)

    def one_round(first, second):
        return strike(first, second).map(lambda second: icepool.tupleize(strike(second, first), second))

    return icepool.Die([(0, 0)]).map(one_round, star=True, repeat="inf").marginals[1].probability(out)


# Notation, the total to reach, and the same dice in icepool.
QUESTIONS = [
    ("4d6kh3", 15, lambda d: d(6).highest(4, 3)),
    ("2d20kl1", 11, lambda d: d(20).lowest(2, 1)),
    ("4d6ro1dl1", 15, lambda d: d(6).reroll([1], depth=1).highest(4, 3)),
    ("10d10kh5", 40, lambda d: d(10).highest(10, 5)),
    ("20d6kl10", 25, lambda d: d(6).lowest(20, 10)),
    ("5d10>=8", 3, lambda d: 5 @ d(10).map(lambda face: int(face >= 8))),
    ("30d6>=5", 10, lambda d: 30 @ d(6).map(lambda face: int(face >= 5))),
    ("2d6ro<=2", 8, lambda d: 2 @ d(6).reroll([1, 2], depth=1)),
    ("12d8rr<=2", 60, lambda d: 12 @ d(8).reroll([1, 2], depth="inf")),
    ("3d6!", 14, lambda d: 3 @ d(6).explode(depth=DEPTH)),
    ("10d6!", 45, lambda d: 10 @ d(6).explode(depth=DEPTH)),
    ("8d10!>=8", 3, lambda d: 8 @ d(10).explode(depth=DEPTH).map(lambda total: total // 10 + (total % 10 >= 8))),
    ("6d10!!kh3", 25, lambda d: d(10).explode(depth=9).highest(6, 3)),
]


def our_questions(questions=QUESTIONS):
    return [Distribution.of(typed).at_least(total) for typed, total, _ in questions]


def their_questions(icepool, places=slice(None)):
    return [dice(icepool.d).probability(">=", total) for _, total, dice in QUESTIONS[places]]


JOBS = {
    f"{len(QUESTIONS)} keep, count, reroll and explode questions": (our_questions, their_questions),
    f"d6Lite grid to {len(RANKS)} dice": (our_rank_grid, their_rank_grid),
    f"{len(CODES)} exploding codes against each other": (our_code_grid, their_code_grid),
    "Project Green duel": (our_duel, their_duel),
}


def cold(action):
    """The time of a call with our caches empty. The dice grammar stays compiled, as icepool stays imported."""
    kept = (each for module in (lite_odds, odds, fights, notation, totals) for each in vars(module).values())
    caches = [each for each in kept if hasattr(each, "cache_clear")]
    return seconds(action, runs=7, before=lambda: [each.cache_clear() for each in caches])


def time_peer(job):
    """Its CPU time, so that a busy machine can't flatter us, and its answer."""
    import icepool

    start = time.process_time()
    answer = job(icepool)
    return time.process_time() - start, np.array(answer, dtype=float)


def each_question():
    return {
        f"`{question[0]}`": (partial(our_questions, [question]), partial(their_questions, places=slice(at, at + 1)))
        for at, question in enumerate(QUESTIONS)
    }


def beside_icepool(jobs):
    for name, (ours, theirs) in jobs.items():
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that icepool's caches are empty too
            their_time, their_answer = fresh.submit(time_peer, theirs).result()
        our_time, gap = cold(ours), np.abs(np.array(ours()) - their_answer).max()
        yield name, duration(our_time), duration(their_time), f"{their_time / our_time:,.0f}x", f"{gap:.0e}"


def declared_roll(dice):
    outcomes = {"a": {"name": "A", "when": "faces.count(6) >= 2"}, "b": {"name": "B", "when": "faces[0] >= 4"}}
    system = {"rolls": {"risk": {"name": "Risk", "dice": f"{dice}d6", "outcomes": outcomes | {"c": {"name": "C"}}}}}
    return Engine.load(Document(system, {(): Place(SRD)}), {}).rolls["risk"].odds()


def calls(scale):
    """The main calls, with `scale` times the dice, Hit Points or party."""
    dice, green, lite = 10 * scale, GREEN.rules, LITE.rules
    roll = Roll(DiceCode(dice), domains=1, skill=1)
    tough = replace(SWORDSMAN, penalties=tuple(np.repeat(SWORDSMAN.penalties, scale).tolist()))
    party, boss = [lite_fights.Fighter(3, 3)] * 4 * scale, lite_fights.Fighter(4, 6 * scale)
    return {
        "`10d10kh5`": partial(Distribution.of, f"{dice}d10kh{dice // 2}"),
        "`10d6!>=5`": partial(Distribution.of, f"{dice}d6!>=5"),
        "A declared roll that asks for the highest of 10 dice and counts their sixes": partial(declared_roll, dice),
        "d6Lite contest, 10 dice a side": partial(lite_odds.contest, lite, dice, dice),
        "d6Lite grid to 10 dice": partial(lite_odds.grid, lite, dice),
        "d6Lite party of 4 against a boss of 6 Setbacks": partial(lite_fights.fight, lite, party, boss),
        "Project Green check, 10 exploding dice": partial(odds.check, green, roll, 4 * dice),
        "Project Green contest, 10 exploding dice a side": partial(odds.contest, green, roll, roll),
        "Project Green duel, 36 HP a side": partial(fights.duel, green, tough, tough),
    }


def commands():
    libraries = measure([sys.executable, "-c", LIBRARIES], runs=9)
    yield "Importing the libraries", *libraries.cells, "1.00x"
    lines = [
        "--help",
        "odds 4d6kh3",
        "odds 100d10!!kh50",
        "roll 4d6kh3",
        "odds d6lite 3 --vs 2",
        "odds d6lite 100 --vs 100",
        "odds d6lite --grid 20",
    ]
    lines += ["odds green 3d6 --difficulty 14", "odds green 100d6 --domains 1 --vs 100d6 --vs-domains 1"]
    lines += ["roll d6lite 3 --vs 2", "roll green 3d6 --vs 3d6"]
    labelled = {f"`d6srd {line}`": line.split() for line in lines}
    for game in (LITE, GREEN):
        files = [file.document.place().file for file in game.characters[:2]]
        labelled[f"`d6srd fight`, {game.rules.name}"] = ["fight", *files]
    for label, arguments in labelled.items():
        cost = measure(d6srd(*arguments), runs=9)
        yield label, *cost.cells, f"{cost.seconds / libraries.seconds:.2f}x"


def main():
    if "--no-peer" not in sys.argv:
        for jobs in (JOBS, each_question()):
            table(
                ["Job, with cold caches", "d6srd", "icepool", "Faster by", "Largest difference"], beside_icepool(jobs)
            )
    small, large = calls(1), calls(10)
    rows = ((name, duration(cold(small[name])), duration(cold(large[name]))) for name in small)
    table(["Call, with cold caches", "This size", "Ten times"], rows)
    table(["Whole process", "Time", "Peak memory", "Against importing"], commands())


if __name__ == "__main__":
    main()
