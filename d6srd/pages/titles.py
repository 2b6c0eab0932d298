"""What a page or folder with no title is called, and the order of names."""

import posixpath
import re
import unicodedata


def name_as_title(path: str) -> str:
    """
    >>> name_as_title("rules/hit_points")
    'Hit points'
    """
    name = posixpath.basename(path).replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:]


def natural_order(name: str) -> tuple[bool, str, str]:
    """The index first, and chapter 2 before chapter 10."""
    words = alphabetical(re.sub(r"[-_.]", " ", name.removesuffix(".md")))
    return name not in ("index.md", "README.md"), re.sub(r"\d+", lambda number: number[0].zfill(12), words), name


def alphabetical(word: str) -> str:
    """Accented letters file with their plain ones. Unicode has no decomposition for the stroked letters."""
    plain = unicodedata.normalize("NFKD", word.casefold().translate(str.maketrans("łøđ", "lod")))
    return "".join(letter for letter in plain if letter.isalnum() or letter == " ") or word
