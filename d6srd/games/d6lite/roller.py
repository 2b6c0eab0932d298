"""What a browser needs to roll d6Lite's dice and to work out their odds."""

from typing import Any

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.rules import LiteRules


def dice_tables(rules: LiteRules) -> dict[str, Any]:
    return {
        **rules.model_dump(include={"die_sides", "default_roll", "first_negative_pool", "starting_rank_limit"}),
        "die_sizes": sorted({rules.die_sides, *rules.die_sizes}),
        "ties": rules.options.ties,
        "most_dice": MOST_DICE,
    }
