"""Reads every published page: Jinja, then Markdown. Its links are resolved once all pages are known."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from d6srd.cache import Memo, digest
from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.pages.homes import settle_items
from d6srd.pages.jinja import PageTemplates
from d6srd.pages.page import Heading, Link, Page
from d6srd.pages.parsing import Original, parse_page
from d6srd.pages.source_lines import place_of
from d6srd.pages.titles import named
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.project.comments import JOINED
from d6srd.project.page_sources import PageSource
from d6srd.workers import map_forked

MOST_ON_ONE_CORE = 300_000  # characters of Markdown, which are parsed about as soon as workers start
CHAPTERS = "all-the-rules"  # the anchor of the list that the theme adds to a game's overview

_BLOCKS = re.compile(r"\{%[-+]?\s*(?:if|for|macro)\b.*\{%[-+]?\s*end", re.DOTALL)  # from the first to the last


def read_pages(
    project: Project,
    memo: Memo,
    problems: Problems,
    progress: Progress = silent,
    originals: Mapping[str, Original] = {},
    **given: Any,
) -> dict[str, Page]:
    """The pages by path. One that fails adds to `problems`, and leaves a stand-in."""
    templates = PageTemplates(project, memo, **given)
    pages = [
        page for source in project.published.pages.values() for page in _expanded(project, source, templates, problems)
    ]
    pages = _one_for_each_url(project, pages, problems)
    return settle_items(
        project, {page.path: page for page in parsed(project, pages, memo, problems, progress, originals)}
    )


def _expanded(project: Project, source: PageSource, templates: PageTemplates, problems: Problems) -> Iterator[Page]:
    problems.warnings += source.warnings
    failed = False
    try:
        Problems(source.problems).raise_any()
        texts = templates.expand(source)
    except D6srdError as error:
        is_draft = source.draft or project.published.is_draft(source.path)  # which may well be half written
        (problems.warnings if is_draft else problems).extend(error.problems)
        texts, failed = {source.path: (_BLOCKS.sub("", source.text), "")}, True  # its plain links are still checked
    published, game = project.published, source.game if source.game in project.games else None
    for path, (text, item) in texts.items():
        if published.allows(path):
            draft = source.draft or published.is_draft(path) or published.is_draft(source.path)
            yield Page(
                path, source.file, game, source.meta, text.replace(JOINED, ""), item=item, draft=draft, failed=failed
            )


def _one_for_each_url(project: Project, pages: list[Page], problems: Problems) -> list[Page]:
    def is_written(page: Page) -> bool:
        return page.source.parts[: len(content)] == content

    def rank(page: Page) -> tuple[bool, bool]:
        return not is_written(page), page.failed

    by_url: dict[str, Page] = {}
    content = (*project.root.parts, "content")
    for page in sorted(pages, key=rank):
        first = by_url.setdefault(page.url.casefold(), page)  # some file systems ignore letter case
        if first is not page and is_written(page):
            message = f"this page and {Place(first.source)} both have the URL /{page.url}; rename one"
            problems.append(Problem(message, Place(page.source)))
    return sorted(by_url.values(), key=lambda page: page.path)


def parsed(
    project: Project,
    pages: list[Page],
    memo: Memo,
    problems: Problems,
    progress: Progress = silent,
    originals: Mapping[str, Original] = {},
) -> Iterator[Page]:
    """Only Markdown that the last build did not have is parsed."""

    boxes = {key: text for key, text in project.strings.items() if key.startswith(("box_", "ability_"))}
    of_boxes = digest(json.dumps(boxes)).hex()

    def parse(page: Page) -> dict[str, Any]:
        words = boxes | {"proof": _proof_title(project, page)}
        return parse_page(page.markdown, _title_to_fall_back_on(project, page), words, originals.get(page.path))

    def inputs_of(page: Page) -> list[Any]:
        words = _title_to_fall_back_on(project, page), _proof_title(project, page), of_boxes
        return [digest(page.markdown).hex(), *words, originals.get(page.path)]

    inputs = {page.path: inputs_of(page) for page in pages}
    known = {path: memo.find(each) for path, each in inputs.items()}
    if waiting := [page for page in pages if not known[page.path]]:
        progress(f"Parsing {len(waiting)} of {len(pages)} pages")
        is_long = sum(len(page.markdown) for page in waiting) > MOST_ON_ONE_CORE
        for page, found in zip(waiting, map_forked(parse, waiting, if_long=is_long), strict=True):
            known[page.path] = memo.add(inputs[page.path], found)
    for page, found in zip(pages, known.values(), strict=True):
        problems.warnings += (Problem(why, place_of(project, page.source, typed)) for why, typed in found["faults"])
        yield page._replace(
            title=str(page.meta.get("title") or found["title"]),
            html=found["html"],
            headings=[Heading(*each) for each in found["headings"]],
            anchors={*found["anchors"], *[CHAPTERS] * (page.url == f"{page.game}/")},
            entries=[] if page.failed else [(game_id, reference) for game_id, reference in found["entries"]],
            links=[Link(*each) for each in found["links"]],
            undescribed=found["undescribed"],
        )


def _title_to_fall_back_on(project: Project, page: Page) -> str:
    return str(page.meta.get("title") or named(project, page.url.rstrip("/")) or project.settings.title)


def _proof_title(project: Project, page: Page) -> str:
    """Empty where doctests are left out: their answers were written for rules that house rules have changed."""
    game = project.games.get(page.game or "")
    return "" if game and game.changes and not project.owns(page.source) else project.strings["proof"]
