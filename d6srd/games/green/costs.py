"""What things cost in XP. The arithmetic is in data/system/formulas.yaml.

>>> skill_price(rules, "4d6+1", 1), skill_price(rules, "4d6+1", 2), skill_total(rules, "2d6", 3)  # 10 + 18 + 18
(8, 16, 46)
>>> hit_points_price(rules, 28), hit_points_price(rules, 29)  # to 30, to 31
(5, 7)
"""

from d6srd.games.rules import named_formula

skill_price = named_formula("skill_price")
skill_total = named_formula("skill_total")
hit_points_price = named_formula("hit_points_price")
