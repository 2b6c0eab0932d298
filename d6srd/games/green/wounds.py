"""Wound boxes, and what it means to have marked them. The arithmetic is in data/system/formulas.yaml.

>>> wound_boxes(rules, 34), psychic_boxes(rules, 42)  # 33 over five boxes is 6 each, and 3 over
([7, 7, 7, 6, 6, 1], [9, 8, 8, 8, 8, 1])
>>> [wound_penalty(rules, 36, damage) for damage in (0, 7, 8, 28)], psychic_penalty(rules, 36, 29)  # boxes of 7
([0, 0, -1, -3], -4)
>>> knockout_damage(rules, 36), fatal_damage(rules, 36)  # four boxes of 7, and one more
(29, 36)
"""

from d6srd.games.rules import named_formula

wound_boxes = named_formula("wound_boxes")
wound_penalty = named_formula("wound_penalty")
knockout_damage = named_formula("knockout_damage")
fatal_damage = named_formula("fatal_damage")
psychic_boxes = named_formula("psychic_boxes")
psychic_penalty = named_formula("psychic_penalty")
