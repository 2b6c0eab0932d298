"""What a browser needs to roll d6Lite's dice and to show their odds."""

from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.odds import contest
from d6srd.games.d6lite.rules import LiteRules

POOLS = [*range(-12, 0), *range(1, 21)]  # larger ones can be rolled, but their odds would make the table heavy


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    """`win` and `tie` have a row and a column for each of the `pools`."""
    odds = [[contest(rules, mine, theirs) for theirs in POOLS] for mine in POOLS]
    return {
        **rules.model_dump(include={"die_sides", "default_roll", "first_negative_pool", "starting_rank_limit"}),
        "ties": rules.options.ties,
        "most_dice": MOST_DICE,
        "pools": POOLS,
        "win": [[each.win for each in row] for row in odds],
        "tie": [[each.tie for each in row] for row in odds],
    }
