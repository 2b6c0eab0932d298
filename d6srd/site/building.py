"""Builds a project's site, doing again only what the earlier build does not have."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from d6srd.cache import Memo
from d6srd.errors import D6srdError, as_warning
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.site.files import SEARCH_INDEX, SiteFile, files_in
from d6srd.site.material.config import mkdocs_config, run_mkdocs
from d6srd.site.material.some_pages import can_set_some, set_in_theme
from d6srd.site.output import replacing
from d6srd.site.postprocess.offline import offline_files
from d6srd.site.render import Rendered, render
from d6srd.site.site import Site, sites_of
from d6srd.workers import forkable_cores, map_forked

LEAST_FOR_A_CORE = 40  # pages; fewer are set in the theme about as soon as a worker starts


def build_site(
    project: Project,
    target: Path,
    *,
    pdf: bool = True,
    strict: bool = False,
    force: bool = False,
    progress: Progress = silent,
) -> Rendered:
    """`target` is updated only once all is made, so that a failure leaves the previous site whole."""
    strict = strict or project.mkdocs_yml.settings.get("strict") is True
    with replacing(target, project, force=force) as output:
        rendered = render(project, pdf=pdf, progress=progress)
        if strict and rendered.warnings:
            raise D6srdError(
                *map(as_warning, rendered.warnings), "A strict build stops at a warning, so nothing was written."
            )
        progress("Building the site")
        output.files = site_files(rendered, output.scratch, output.earlier, strict=strict)
    return rendered


def site_files(
    rendered: Rendered, scratch: Path, earlier: Mapping[str, SiteFile] = {}, *, strict: bool
) -> dict[str, SiteFile]:
    """Every file of every language. With `strict`, a warning from MkDocs or another plugin is an error."""
    sites = sites_of(rendered)
    if can_set_some(rendered.project):
        return {site.folder + path: file for site in sites for path, file in _files(site, earlier, strict).items()}
    config = mkdocs_config(rendered.project, site_dir=str(scratch), strict=strict)
    cast(Any, config.plugins["d6srd"]).prepared = sites
    run_mkdocs(config)
    return files_in(scratch)


def _files(site: Site, earlier: Mapping[str, SiteFile], strict: bool) -> dict[str, SiteFile]:
    themed, search_parts = _themed(site, earlier, strict)
    files = themed | {path: SiteFile.of(source) for path, source in site.files.items()}
    files |= {path: themed[path] for path in site.pages_by_file}  # as in MkDocs, a page wins over a file
    files[SEARCH_INDEX] = SiteFile.of(site.search_index.whole(search_parts))
    offline = offline_files(site.rendered, site.pictures, files)
    return files | {path: SiteFile.of(content) for path, content in offline.items()}


def _themed(site: Site, earlier: Mapping[str, SiteFile], strict: bool) -> tuple[dict[str, SiteFile], dict[str, str]]:
    """The pages and the theme's files, and each page's part of the search index.

    An earlier page is kept if it has the digest that the same inputs gave before.
    """
    files: dict[str, SiteFile] = {}

    def make_share(paths: list[str]) -> tuple[dict[str, SiteFile], dict[str, str]]:
        made = {path: SiteFile.of(content) for path, content in set_in_theme(site, paths, strict=strict).items()}
        return made, {path: site.search_index.part(site.pages[path]) for path in paths}

    def make(paths: list[str]) -> list[tuple[str, str]]:
        count, parts = max(min(forkable_cores(), len(paths) // LEAST_FOR_A_CORE), 1), dict[str, str]()
        for made, found in map_forked(make_share, [paths[at::count] for at in range(count)]):
            files.update(made)
            parts.update(found)
        return [(files[site.pages[path].html_path].digest, parts[path]) for path in paths]

    memo, pages = Memo(site.project.root / site.project.language.code / "theme"), list(site.pages.values())
    known = memo.get_all(lambda waiting: make([path for path, *_ in waiting]), list(map(site.depends_on, pages)))
    if site.is_current():
        memo.save()
    has_run = bool(files)
    for page, (digest, _) in zip(pages, known, strict=True):
        if (file := earlier.get(site.folder + page.html_path)) and file.digest == digest:
            files.setdefault(page.html_path, file)
    if (missing := [page.path for page in pages if page.html_path not in files]) or not has_run:
        make(missing)
    return files, {page.path: part for page, (_, part) in zip(pages, known, strict=True)}
