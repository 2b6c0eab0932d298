"""What skills cost in Character Points. The arithmetic is in data/system/formulas.yaml.

>>> [step_cost(rules, rank) for rank in (1, 2, 4, 6, 8)]
[0, 1, 2, 4, 6]
>>> total_cost(rules, 5), cost_past_limit(rules, 5)  # 1 + 1 + 2 + 3, and the last two of those
(7, 5)
"""

from d6srd.games.rules import named_formula

step_cost = named_formula("step_cost")
total_cost = named_formula("total_cost")
cost_past_limit = named_formula("cost_past_limit")
