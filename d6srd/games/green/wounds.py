"""Wound boxes, and what it means to have marked them. The arithmetic is in data/system/formulas.yaml.

>>> wound_boxes(rules, 34)  # 33 over five boxes is 6 each, and 3 over
[7, 7, 7, 6, 6, 1]
>>> [wound_penalty(rules, 36, damage) for damage in (0, 7, 8, 28)]  # boxes of 7
[0, 0, -1, -3]
>>> knockout_damage(rules, 36)  # four boxes of 7, and one more
29
"""

from d6srd.games.rules import named_formula

wound_boxes = named_formula("wound_boxes")
wound_penalty = named_formula("wound_penalty")
knockout_damage = named_formula("knockout_damage")
