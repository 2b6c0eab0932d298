"""How rolls, and the rulings behind their figures, are put into words in the terminal."""

from d6srd.dice import signed
from d6srd.games.entries import find
from d6srd.games.green import rolls
from d6srd.games.green.parameters import Question
from d6srd.games.green.rolls import BOTH_DOMAINS, Roll
from d6srd.games.green.rules import GreenRules
from d6srd.games.placeholders import printed

_TIES = {
    "defender": "A tie goes to the defender.",
    "attacker": "A tie goes to the attacker.",
    "reroll": "Ties are rerolled.",
}
_WILD_DIE = {"pool": "The Wild Die is one of the pool.", "extra": "The Wild Die is an extra die."}
_CRITICAL = {
    "upgrade": "A Critical Success makes a success strong.",
    "automatic": "A Critical Success succeeds whatever the total, unless both sides have one.",
}


def describe(roll: Roll) -> str:
    """A roll, with what goes into it.

    >>> describe(Roll("3d6+1", skill=2, lucky=True, modifier=-1))
    '3d6+1 (skill rank 2, Lucky, −1)'
    """
    parts = {
        "both Domains" if roll.domains >= BOTH_DOMAINS else "one Domain": roll.domains,
        f"skill rank {roll.skill}": roll.skill,
        "Lucky": roll.lucky,
        "Heroic": roll.heroic,
        f"{signed(roll.extra_dice)}d6": roll.extra_dice,
        signed(roll.modifier): roll.modifier,
    }
    extras = ", ".join(words for words, used in parts.items() if used)
    return printed(str(roll.code)) + (f" ({extras})" if extras else "")


def difficulty_name(rules: GreenRules, typed: str, *, heroic: bool = False) -> str:
    """A difficulty with its number.

    >>> difficulty_name(rules, "high"), difficulty_name(rules, "15", heroic=True)
    ('High (18)', '15, eased to 10')
    """
    named, usual = find(rules.difficulties, typed), rolls.target(rules, typed)
    eased = rolls.target(rules, typed, heroic=heroic)
    return (f"{named.name} ({usual})" if named else str(usual)) + (f", eased to {eased}" if eased < usual else "")


def title(rules: GreenRules, asked: Question) -> str:
    mine = describe(asked.mine)
    if asked.theirs:
        weapon = f" with {asked.weapon.name} ({printed(str(asked.weapon.damage))})" if asked.weapon else ""
        armor = f" in {' and '.join(piece.name for piece in asked.worn)}" if asked.worn else ""
        return f"{mine}{weapon} against {describe(asked.theirs)}{armor}"
    if asked.fear is not None:
        return f"{mine} against fear: {difficulty_name(rules, asked.fear, heroic=asked.mine.heroic)}"
    if asked.difficulty is not None:
        return f"{mine} against {difficulty_name(rules, asked.difficulty, heroic=asked.mine.heroic)}"
    return mine


def rulings(rules: GreenRules, mine: Roll, theirs: Roll | None) -> list[str]:
    """The options that bear on a roll, as they are set."""
    options = rules.options
    meeting = f"A total that equals the difficulty {'succeeds' if options.meeting_succeeds else 'fails'}."
    skilled = any(rolls.pool(rules, roll).wild for roll in (mine, theirs) if roll)
    wild = [_WILD_DIE[options.wild_die], _CRITICAL[options.critical]] if skilled else []
    return [" ".join(["Rulings:", _TIES[options.ties] if theirs else meeting, *wild])]
