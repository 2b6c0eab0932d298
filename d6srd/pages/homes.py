"""Which page shows each entry."""

from lxml import html

from d6srd.errors import Place, Problem, Problems
from d6srd.games.rules import Rules, holder_of
from d6srd.loading import fold
from d6srd.pages.page import Homes, Page, from_tree, to_tree
from d6srd.pages.parsing import HEADINGS
from d6srd.project import Project


def settle_items(project: Project, pages: dict[str, Page]) -> dict[str, Page]:
    """A `for_each` page whose heading names its entry is that entry's home, unless a macro gave it another.

    So are its lower headings for the entries within that one.
    """
    housed = {entry for page in pages.values() if not page.draft for entry in page.entries}
    settled = {}
    for page in sorted(pages.values(), key=lambda page: page.draft):
        if page.item and page.game and page.item in (rules := project.games[page.game].rules).entries:
            wanted = [each for each in (page.item, *rules.within(page.item)) if (page.game, each) not in housed]
            settled[page.path] = _as_home(page, rules, wanted) if wanted else page
            housed.update(settled[page.path].entries)
    return pages | settled


def _as_home(page: Page, rules: Rules, references: list[str]) -> Page:
    tree, entries, anchors = to_tree(page.html), list(page.entries), set(page.anchors)
    headings = {each.get("id"): each for each in tree.iter(*HEADINGS) if "data-rule" not in each.attrib}
    outline = list(page.headings)
    for reference in references:
        name, anchor, is_item = fold(rules.entries[reference].name), rules.anchor(reference), reference == page.item
        fitting = (
            at
            for at, each in enumerate(outline)
            if each.id in headings and (each.level == 1) == is_item and name in fold(each.text)
        )
        if (at := min(fitting, key=lambda at: len(outline[at].text), default=None)) is None:
            continue
        heading = headings.pop(outline[at].id)
        heading.set("data-rule", f"{page.game}/{reference}")
        if anchor not in anchors:  # the id that its words gave it stays too, since links may lead there
            heading.append(html.Element("span", id=heading.get("id")))
            heading.set("id", anchor)
            outline[at] = outline[at]._replace(id=anchor)
        entries.append((str(page.game), reference))
        anchors.add(anchor)
    return page._replace(html=from_tree(tree), entries=entries, anchors=anchors, headings=outline)


def find_homes(pages: dict[str, Page], problems: Problems) -> Homes:
    homes: Homes = {}
    for page in sorted(pages.values(), key=lambda page: page.draft):
        for entry in page.entries:
            if entry in homes and not page.draft:
                advice = "use link() for a mention, or home=false in a table or a stat block"
                message = f"'{entry[1]}' already has its anchor in {homes[entry].path}; {advice}"
                problems.append(Problem(message, Place(page.source)))
            homes.setdefault(entry, page)
    return homes


def nearest_home(homes: Homes, game_id: str, reference: str) -> str:
    """The entry to link to: this one, or if no page shows it, the nearest that holds it and has a home."""
    while holder_of(reference) and (game_id, reference) not in homes:
        reference = holder_of(reference)
    return reference
