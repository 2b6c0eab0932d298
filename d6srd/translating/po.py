"""Writes a language's PO file, or brings it up to date without losing a word that a translator wrote."""

import io
from collections import Counter, defaultdict
from difflib import get_close_matches
from itertools import product
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as PoMessage
from babel.messages.pofile import write_po

from d6srd.errors import D6srdError, Place
from d6srd.files import write_whole
from d6srd.languages import Language
from d6srd.languages.catalog import CREDITS, Key, read_catalog, read_po
from d6srd.languages.messages import PLACEHOLDER
from d6srd.project import SRD, Project
from d6srd.translating.translation import ALIASES, TERMS, WORDS, Asked

MOST_PLACES = 5  # that are noted for one message
MOST_COMPARED = 5  # old sentences, with each new one
_NOTES = {
    ALIASES: "Other words that people search for, with commas between. Give as many as you like.",
    TERMS: "Each form of this term that should link to its rule, with commas between.",
    "number_words": "The numbers from zero, with commas between.",
    "text_direction": "ltr, or rtl for a language that is written from right to left.",
    "search_filler": "The small words that a search ignores, with spaces between.",
    "search_synonyms": "Groups of words that mean the same to a search. A comma parts words, and a semicolon groups.",
    "dice_name_words": "Words after which, as in 'the d20 system', a die is a name and not a roll.",
    WORDS: "A value in a table or a stat block.",
}


def update_po(project: Project, code: str, file: Path, found: Asked) -> None:
    """A changed sentence takes the translation of the one that it was, marked as needing work."""
    old = read_po(file) if file.exists() else None
    po = _empty(project, code, old)
    earlier = {(each.context or "", each.id): each for each in (*old.obsolete.values(), *old) if each.id} if old else {}
    credits = earlier.pop(("", CREDITS), None)
    names, remarks = (credits.string, credits.user_comments) if credits else ("", ())
    po.add(CREDITS, names, auto_comments=["The translators' names, one to a line."], user_comments=remarks)
    shipped = {
        key: text for each in project.interface_files(code) for key, text in read_catalog(each).translations.items()
    }
    gone = {key: each for key, each in earlier.items() if key not in found and (each.string or each.user_comments)}
    reworded = _Rewordings({key: each for key, each in gone.items() if each.string})

    for (context, text), each in found.items():
        places = [(_name(project, place), place.line) for place in list(each)[:MOST_PLACES]]
        message = PoMessage(text, "", places, context=context or None, auto_comments=_notes(code, context, text))
        if (kept := earlier.get((context, text))) and kept.string:
            message.string, message.user_comments = kept.string, kept.user_comments
            if kept.fuzzy:
                message.flags, message.auto_comments = {"fuzzy"}, kept.auto_comments
        elif (context, text) in shipped:
            message.string, message.user_comments = shipped[context, text], ["Translated by a model, and not reviewed."]
        elif close := reworded.original_of(context, text, places[0][0]):
            was = earlier[context, close]
            message.string, message.user_comments, message.flags = was.string, was.user_comments, {"fuzzy"}
            message.auto_comments.append(f"The original was: {close}")  # Babel can't read gettext's #| lines back
            gone.pop((context, close), None)
        if kept and not kept.string:  # a translator's note on what is still to do
            message.user_comments = list(dict.fromkeys([*kept.user_comments, *message.user_comments]))
        message.flags -= {"python-format", "python-brace-format"}  # our placeholders are neither
        po[text] = message
    po.obsolete.update({(key[1], key[0]): each for key, each in gone.items()})
    write_po(written := io.BytesIO(), po, width=100)
    write_whole(file, written.getvalue())


class _Rewordings:
    """Finds the sentence that a new one was. To compare each with each would take minutes in a long file."""

    def __init__(self, gone: dict[Key, Any]) -> None:
        self._having: dict[tuple[str, str, str], list[str]] = defaultdict(list)  # by context, file and part of a word
        for (context, text), message in gone.items():
            for file, part in product({name for name, _ in message.locations} or {""}, _word_parts(text)):
                self._having[context, file, part].append(text)

    def original_of(self, context: str, text: str, file: str) -> str:
        """From the same file, or from among those that an earlier update set aside."""
        having = (self._having.get((context, *each), []) for each in product((file, ""), _word_parts(text)))
        rarest = sorted(filter(None, having), key=len)[: MOST_COMPARED * 2]
        likely = Counter(each for texts in rarest for each in texts[:100]).most_common(MOST_COMPARED)
        return next(iter(get_close_matches(text, [each for each, _ in likely], n=1)), "")


def _word_parts(text: str) -> list[str]:
    """Runs of three characters, so that a mended typo or a script without spaces still has some in common."""
    return list(dict.fromkeys(text[at : at + 3] for at in range(max(len(text) - 2, 1))))


def _empty(project: Project, code: str, old: Any) -> Catalog:
    try:
        locale = Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        raise D6srdError(f"'{code}' is not a language that we know; write a code like fr or pt-BR") from None
    comment = f"# {project.settings.title}, in {locale.english_name}.\n# Keep each {{placeholder}} as it is."
    po = Catalog(
        locale, header_comment=comment, project=project.settings.title, version="", fuzzy=False, msgid_bugs_address=" "
    )
    if old:
        po.header_comment, po.last_translator, po.language_team = (
            old.header_comment,
            old.last_translator,
            old.language_team,
        )
        po.creation_date, po.revision_date = old.creation_date, old.revision_date
    return po


def _name(project: Project, place: Place) -> str:
    """No path of this computer's goes into the file."""
    for root in (project.root, SRD):
        if place.file.is_relative_to(root):
            return ("" if root == project.root else "d6srd:") + place.file.relative_to(root).as_posix()
    return f"d6srd:{'/'.join(place.file.parts[-3:])}"


def _notes(code: str, context: str, text: str) -> list[str]:
    notes = [_NOTES[context]] if context in _NOTES else []
    if any("/" in style for _, _, style in PLACEHOLDER.findall(text)):
        notes.append(
            f"Plural forms, with / between: {', '.join(Language(code).categories)}. A # stands for the number."
        )
    if "{text}" in text:
        notes.append("{text} stands for words that are translated apart.")
    return notes
