"""What skills cost in Character Points."""

from d6srd.dice import MOST_DICE
from d6srd.games.d6lite.rules import FREE_RANK, LiteRules


def step_cost(rules: LiteRules, rank: int) -> int:
    """The CP to reach a rank from the one below. Past the table, each step is dearer than the last.

    >>> [step_cost(rules, rank) for rank in (1, 2, 4, 6, 8)]
    [0, 1, 2, 4, 6]
    """
    if rank <= FREE_RANK:
        return 0
    listed = min(rank, max(rules.rank_costs))
    return rules.rank_costs[listed] + (rank - listed) * rules.cost_growth


def total_cost(rules: LiteRules, rank: int) -> int:
    """The CP invested in a skill: every step up to its rank.

    >>> total_cost(rules, 5)  # 1 + 1 + 2 + 3
    7
    """
    return sum(step_cost(rules, step) for step in range(rank + 1))


def cost_past_limit(rules: LiteRules, rank: int) -> int:
    """The part of a skill's cost that only earned CP can pay.

    >>> cost_past_limit(rules, 3), cost_past_limit(rules, 5)
    (0, 5)
    """
    return max(0, total_cost(rules, rank) - total_cost(rules, rules.starting_rank_limit))


def best_rank(rules: LiteRules, cp: int, earned_cp: int = 0) -> int:
    """The highest rank that a budget can buy.

    >>> best_rank(rules, 6), best_rank(rules, 6, earned_cp=5)
    (3, 5)
    """
    return max(
        rank
        for rank in range(FREE_RANK, MOST_DICE + 1)
        if total_cost(rules, rank) <= cp + earned_cp and cost_past_limit(rules, rank) <= earned_cp
    )
