"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
SPELLINGS = {
    "armour": "armor",
    "colour": "color",
    "defence": "defense",
    "defences": "defenses",
    "licence": "license",
    "manoeuvre": "maneuver",
    "manoeuvres": "maneuvers",
}


def _words(name: object) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", str(name)).lower())


@lru_cache(maxsize=2**16, typed=True)
def fold(name: str | int) -> str:
    """The form in which two spellings of one name are equal.

    >>> fold("Leather  Armour") == fold("leather_armor") == fold("LeatherArmor")
    True
    """
    return "".join(SPELLINGS.get(word, word) for word in _words(name)) or str(name)


def slug(name: str) -> str:
    """A name as an id, an anchor or a file name.

    >>> slug("Sword/axe"), slug("Żółty smok")
    ('sword-axe', 'żółty-smok')
    """
    return "-".join(_words(name))
