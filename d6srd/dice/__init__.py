"""Dice codes and chances. `d6srd.dice.distribution` is imported apart, since it needs NumPy."""

from d6srd.dice.chance import overall, percent, possible
from d6srd.dice.codes import MOST_DICE, DiceCode, signed

__all__ = ["MOST_DICE", "DiceCode", "overall", "percent", "possible", "signed"]
