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
from d6srd.dice import DiceCode
from d6srd.games.d6lite import fights as lite_fights
from d6srd.games.d6lite import odds as lite_odds
from d6srd.games.green import fighters, fights, odds
from d6srd.games.green.rolls import Roll
from d6srd.project import SRD, Project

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


JOBS = {
    f"d6Lite grid to {len(RANKS)} dice": (our_rank_grid, their_rank_grid),
    f"{len(CODES)} exploding codes against each other": (our_code_grid, their_code_grid),
    "Project Green duel": (our_duel, their_duel),
}


def cold(action):
    """The time of a call with our caches empty."""
    return seconds(action, runs=7, before=lambda: (lite_odds._tables.cache_clear(), odds.throw_cases.cache_clear()))


def time_peer(job):
    """Its CPU time, so that a busy machine can't flatter us, and its answer."""
    import icepool

    start = time.process_time()
    answer = job(icepool)
    return time.process_time() - start, np.array(answer, dtype=float)


def beside_icepool():
    for name, (ours, theirs) in JOBS.items():
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that icepool's caches are empty too
            their_time, their_answer = fresh.submit(time_peer, theirs).result()
        our_time, gap = cold(ours), np.abs(np.array(ours()) - their_answer).max()
        yield name, duration(our_time), duration(their_time), f"{their_time / our_time:,.0f}x", f"{gap:.0e}"


def calls(scale):
    """The main calls, with `scale` times the dice, Hit Points or party."""
    dice, green, lite = 10 * scale, GREEN.rules, LITE.rules
    roll = Roll(DiceCode(dice), domains=1, skill=1)
    tough = replace(SWORDSMAN, penalties=tuple(np.repeat(SWORDSMAN.penalties, scale).tolist()))
    party, boss = [lite_fights.Fighter(3, 3)] * 4 * scale, lite_fights.Fighter(4, 6 * scale)
    return {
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
    lines = ["--help", "odds d6lite 3 --vs 2", "odds d6lite 100 --vs 100", "odds d6lite --grid 20"]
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
        table(["Job, with cold caches", "d6srd", "icepool", "Faster by", "Largest difference"], beside_icepool())
    small, large = calls(1), calls(10)
    rows = ((name, duration(cold(small[name])), duration(cold(large[name]))) for name in small)
    table(["Call, with cold caches", "This size", "Ten times"], rows)
    table(["Whole process", "Time", "Peak memory", "Against importing"], commands())


if __name__ == "__main__":
    main()
