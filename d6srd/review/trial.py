"""A trial build that goes on past each problem, so that one fault hides as few others as it can."""

import posixpath
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from d6srd.books.downloads import catalogue
from d6srd.errors import D6srdError, Problem, Problems
from d6srd.games import Game
from d6srd.pages.links import resolve_links
from d6srd.pages.loose_links import LooseLinks
from d6srd.pages.pages import Page, game_of, is_page, page_path, split_front_matter
from d6srd.pdf.forms import Forms
from d6srd.pdf.jobs import PAPERS
from d6srd.project import Project
from d6srd.site.building import run_mkdocs
from d6srd.site.render import Rendered, generated_files, render_text

_DEAD_LINK = ("the link", "the page")  # how its message starts
_BLOCKS = re.compile(r"\{%[-+]?\s*(?:if|for|macro)\b.*\{%[-+]?\s*end", re.DOTALL)  # from the first to the last
_CODE_OR_LINK = re.compile(r"(`+).+?\1|(?P<link>\[[^\[\]{}]*\]\((?!rule:)[^(){}\s]+\))", re.DOTALL)


class Loadable(Project):
    """A project less the games whose data can't be used."""

    @cached_property
    def games(self) -> dict[str, Game[Any]]:
        games = {}
        for game_id in self.data_folders:
            with suppress(D6srdError):
                games[game_id] = self.game(game_id)
        return games


@dataclass(frozen=True)
class Trial:
    rendered: Rendered
    failed: list[Page]  # a stand-in for each page that did not render


@contextmanager
def naming_every_fault(project: Project) -> Iterator[None]:
    """A build stops at the first stage that fails, so this adds what the later stages would have found."""
    try:
        yield
    except D6srdError as error:
        problems = Problems(error.problems)
        if any(problem.place and not problem.message.startswith(_DEAD_LINK) for problem in problems):
            with problems.gather(), tempfile.TemporaryDirectory() as site_dir:
                loadable = Loadable(project.root, project.settings, project.document, project.house_rules)
                try_to_build(try_to_render(loadable, problems), Path(site_dir), problems)
        raise D6srdError(*problems) from None


def try_to_render(project: Loadable, problems: Problems) -> Trial:
    """Everything but the layout of PDFs, which alone needs Pango. An empty file stands in for each."""
    downloads, found = [], Problems()
    with problems.gather():
        downloads = catalogue(project)
    for game in project.games.values():
        forms = Forms(project, game)
        for name in forms.names:
            with problems.gather():
                forms.job(name, PAPERS[0])

    rendered = render_text(project, found, pdf=bool(downloads))
    some_game_is_unusable = len(project.games) < len(project.data_folders)
    problems.extend(problem for problem in found if not (some_game_is_unusable and _may_follow_from_data(problem)))
    rendered.files.update(
        {path: b"" for each in downloads for path in (*each["files"].values(), each["preview"]) if path}
    )
    with problems.gather():
        rendered.files.update(generated_files(rendered))
    return Trial(rendered, _stand_ins(rendered) if found else [])


def try_to_build(trial: Trial, site_dir: Path, problems: Problems) -> None:
    """Run MkDocs, which brings out dead links and faults in the theme."""
    games = trial.rendered.project.games
    by_url = {page.url.casefold(): page for page in (*trial.failed, *trial.rendered.pages.values())}
    pages = {page.path: page if page.game in games else replace(page, game=None) for page in by_url.values()}
    try:
        run_mkdocs(replace(trial.rendered, pages=pages), site_dir)
    except D6srdError as error:
        problems.extend(problem for problem in error.problems if not _may_lead_to_what_failed(problem, trial))


def _stand_ins(rendered: Rendered) -> list[Page]:
    """A stand-in holds only the links that its page spells out in full, and shows whatever the data says."""
    project, sources, pages = rendered.project, {page.source for page in rendered.pages.values()}, []
    for path, source in project.content.items():
        if is_page(path) and source not in sources:
            meta, text = {}, ""
            with suppress(D6srdError):  # rendering has reported it
                front, text = split_front_matter(source)
                meta = front.data
            if project.owns(source) or meta.get("inherit") is not False:
                found = _CODE_OR_LINK.finditer(_BLOCKS.sub("", text))
                links = "\n\n".join(each["link"] for each in found if each["link"])
                pages.append(Page(page_path(path), source, game_of(project, path), meta, links))
    loose = LooseLinks(project, rendered.pages.values())
    return [resolve_links(project, loose.mend(page), {}, Problems()) for page in pages]


def _may_follow_from_data(problem: Problem) -> bool:
    """With a game's pages missing, so are the folders that a nav.yaml lists and the entries that links name."""
    return "rule:GAME" in problem.message or problem.message.startswith("this folder has no")


def _may_lead_to_what_failed(problem: Problem, trial: Trial) -> bool:
    """Nobody knows which anchors a failed page has, which pages it makes, or which files a failed game has."""
    project, message = trial.rendered.project, problem.message.partition(";")[0]
    unknown = [f"the page /{page.url} has no anchor" for page in trial.failed]
    unknown += [
        f"{posixpath.basename(posixpath.dirname(page.path))}/" for page in trial.failed if "for_each" in page.meta
    ]
    unknown += ["downloads/", "api/"] if len(project.games) < len(project.data_folders) else []
    return message.startswith(_DEAD_LINK) and any(part in message for part in unknown)
