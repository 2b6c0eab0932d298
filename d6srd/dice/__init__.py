"""Dice notation, codes and chances. `d6srd.dice.distribution` is imported apart, since it needs NumPy."""

from d6srd.dice.chance import overall, percent, possible
from d6srd.dice.codes import MOST_DICE, DiceCode, signed, typeset
from d6srd.dice.notation import Dice
from d6srd.dice.rolling import fair_die

__all__ = ["MOST_DICE", "Dice", "DiceCode", "fair_die", "overall", "percent", "possible", "signed", "typeset"]
