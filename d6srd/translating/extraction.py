"""Lists every message in a project, by translating it with nothing and noting what is asked for."""

import re
from typing import NamedTuple

from d6srd.errors import Problems
from d6srd.games.playable import READY_MADE, Playable
from d6srd.languages import ENGLISH, Language, speaking
from d6srd.languages.catalog import Key
from d6srd.pages.navigation import navigation
from d6srd.pages.page import Page, url_of
from d6srd.pages.titles import named
from d6srd.project import Project
from d6srd.system.fields import built_in
from d6srd.translating.translation import OWN_CONTEXTS, Found, Translation, translated, translations

_HAS_A_TITLE = re.compile(r"^(?:# |=+ *$)|<h1|heading\(.*, *1\)", re.MULTILINE)


def extract_messages(project: Project) -> dict[Key, Found]:
    """In the order in which to translate them: the rules, the pages, the sheets, and the interface."""
    other = translated(layer := Translation(project, project.settings.language, []))
    with speaking(other.language):
        other.strings, other.own_nav, built_in()
        for game in other.games.values():
            if isinstance(game, Playable):
                for folder in READY_MADE:
                    game.readable(folder, Problems())
        pages = other.published.pages
        for page in pages.values():  # titles that come from a name
            if not (page.meta.get("title") or "for_each" in page.meta or _HAS_A_TITLE.search(page.text)):
                named(other, url_of(page.path).rstrip("/"))
        stand_ins = [Page(page.path, page.file, page.game, {}, title=path) for path, page in pages.items()]
        navigation(other, stand_ins, Problems())
        layer.read_templates()
    return dict(sorted(layer.asked.items(), key=lambda item: item[0][0] not in OWN_CONTEXTS))


class Coverage(NamedTuple):
    code: str
    total: int
    done: int
    outdated: int  # translations of sentences that have changed since
    translators: str
    own_left: int  # the game's messages, since our interface may come translated and is most of a small game's file

    def __str__(self) -> str:
        share = (
            f"{self.code}: {self.done:,} of {self.total:,} messages are translated ({100 * self.done // self.total}%)"
        )
        share += f"; {self.own_left:,} of the game's own are not" * bool(self.own_left)
        outdated = f"; {self.outdated:,} outdated" * bool(self.outdated)
        return share + outdated + "; its translators are not named" * (not self.translators) + "."


def coverage(language: Language, found: dict[Key, Found]) -> Coverage:
    """Our interface is English already."""
    catalogs = language.layer.catalogs
    done = {key for key in found if any(key in each.translations for each in catalogs)}
    done |= {key for key in found if language.base == ENGLISH.code and key[0] not in OWN_CONTEXTS}
    own = catalogs[-1]
    outdated = len(own.translations.keys() - found.keys()) + len(own.outdated & found.keys())
    own_left = sum(context in OWN_CONTEXTS for context, _ in found.keys() - done)
    return Coverage(language.code, len(found), len(done), outdated, own.translators, own_left)


def outdated_by(old: Project, new: Project) -> dict[str, list[str]]:
    """By language, the sentences that it had translated and that a change has reworded or removed."""
    gone = extract_messages(old).keys() - extract_messages(new).keys()
    catalogs = {each.language.code: each.language.layer.catalogs[-1] for each in translations(new)}
    found = {code: [key[1] for key in each.translations if key in gone] for code, each in catalogs.items()}
    return {code: sentences for code, sentences in found.items() if sentences}
