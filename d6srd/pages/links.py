"""Links that need no knowledge of where a page stands: `rule:wild-die`, and `/green/combat.md` from the root."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from d6srd.errors import Place, Problem, Problems, hint
from d6srd.files import read_text
from d6srd.pages.markdown import CODE
from d6srd.pages.pages import Page
from d6srd.project import Project

Homes = dict[tuple[str, str], Page]
"""The page that shows each entry, by game id and reference."""

_SHOWN = re.compile(r'data-rule="([^"/]+)/([^"]+)"')
_RULE_LINK = re.compile(CODE + r"|\[(?P<text>[^\[\]]*)\]\(rule:(?:(?P<game>[\w-]+)/)?(?P<name>[^)\s]+)\)")
_ROOT_LINK = re.compile(CODE + r"|(?<=\]\()/(?P<path>[^/)\s#][^)\s#]*)")


def place_of(project: Project, source: Path, *spellings: str) -> Place:
    """Where some text on a page was typed: in the page, else in a template."""
    for file in (source, *(file for file in project.templates.values() if file.suffix == ".md")):
        if place := place_in(file, *spellings):
            return place
    return Place(source)


def place_in(file: Path, *spellings: str) -> Place | None:
    """Where a file has the first of these that it has at all."""
    text = read_text(file)
    for spelling in spellings:
        if found := re.search(rf"{re.escape(spelling)}(?![\w-])", text):
            at = found.start()
            return Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
    return None


def find_homes(pages: list[Page], problems: Problems) -> Homes:
    homes: Homes = {}
    for page in pages:
        for shown in _SHOWN.findall(page.markdown):
            if shown in homes:
                message = f"'{shown[1]}' already has its anchor in {homes[shown].path}; use link() for a mention"
                problems.append(Problem(message, Place(page.source)))
            homes.setdefault(shown, page)
    return homes


def link_to(page: Page, home: Page, anchor: str) -> str:
    return f"{'' if home is page else quote(page.relative(home.path))}#{anchor}"


def resolve_links(project: Project, page: Page, homes: Homes, problems: Problems) -> Page:
    """The page with ordinary relative links."""

    def to_rule(link: re.Match[str]) -> str:
        if link["code"]:
            return link[0]
        game_id, name = link["game"] or page.game, link["name"]
        if game_id not in project.games:
            wrong = f"name the game in this link, as rule:GAME/{name}{hint(game_id or '', project.games)}"
        elif not (reference := (rules := project.games[game_id].rules).reference(name)):
            if any(
                change.new is None and change.path[-1] in name.split(".") for change in project.games[game_id].changes
            ):
                return link["text"]  # house rules removed it
            wrong = f"{rules.name} has no entry '{name}'{hint(name, (each.id for each in rules.entries.values()))}"
        elif home := homes.get((game_id, reference)):
            return f"[{link['text']}]({link_to(page, home, rules.anchor(reference))})"
        else:
            return link["text"]  # no page shows it, which `d6srd check` reports
        problems.append(Problem(wrong, place_of(project, page.source, link[0].rpartition("](")[2][:-1], name)))
        return link[0]

    markdown = page.markdown
    if "](rule:" in markdown:
        markdown = _RULE_LINK.sub(to_rule, markdown)
    if "](/" in markdown:
        markdown = _ROOT_LINK.sub(lambda link: link["code"] or page.relative(link["path"]), markdown)
    return replace(page, markdown=markdown)
