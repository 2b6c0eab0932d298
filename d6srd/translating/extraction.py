"""Lists every message in a project, by translating it with nothing and noting what is asked for."""

import re

from d6srd.errors import Problems
from d6srd.games.playable import READY_MADE, Playable
from d6srd.languages import speaking
from d6srd.languages.catalog import read_catalog
from d6srd.pages.navigation import navigation
from d6srd.pages.page import Page, url_of
from d6srd.pages.titles import named
from d6srd.project import Project
from d6srd.system.fields import built_in
from d6srd.translating.projects import translated, translation_files
from d6srd.translating.translation import OWN_CONTEXTS, Asked, Translation

_HAS_A_TITLE = re.compile(r"^(?:# |=+ *$)|<h1|heading\(.*, *1\)", re.MULTILINE)


def extract_messages(project: Project) -> Asked:
    """In the order in which to translate them: the rules, the pages, the sheets, and the interface."""
    other = translated(layer := Translation(project, project.settings.language))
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


def coverage(layer: Translation, found: Asked) -> str:
    """The game's own messages are counted apart, since our interface may come translated and is most of a file."""
    own, missing = layer.catalogs[-1], list(filter(layer.is_missing, found))
    done, own_left = len(found) - len(missing), sum(context in OWN_CONTEXTS for context, _ in missing)
    outdated = len(own.translations.keys() - found.keys()) + len(own.outdated & found.keys())
    said = [
        f"{layer.code}: {done:,} of {len(found):,} messages are translated ({100 * done // len(found)}%)",
        f"{own_left:,} of the game's own are not" if own_left else "",
        f"{outdated:,} outdated" if outdated else "",
        "" if own.translators else "its translators are not named",
    ]
    return "; ".join(filter(None, said)) + "."


def outdated_by(old: Project, new: Project) -> dict[str, list[str]]:
    """By language, the sentences that it had translated and that a change has reworded or removed."""
    gone = extract_messages(old).keys() - extract_messages(new).keys()
    catalogs = {code: read_catalog(file) for code, file in translation_files(new).items()}
    found = {code: [key[1] for key in each.translations if key in gone] for code, each in catalogs.items()}
    return {code: sentences for code, sentences in found.items() if sentences}
