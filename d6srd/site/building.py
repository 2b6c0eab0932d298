"""Builds a project's site, doing again only what the earlier build does not have."""

from collections.abc import Mapping
from functools import partial
from operator import call
from pathlib import Path
from typing import Any, cast

from d6srd.cache import SavedMemo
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

Themed = tuple[dict[str, SiteFile], dict[str, str]]
"""Pages and the theme's own files, and each page's part of the search index."""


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


def _themed(site: Site, earlier: Mapping[str, SiteFile], strict: bool) -> Themed:
    """Sets pages in the theme and the index. An earlier page is kept if the same inputs gave its digest before."""
    memo = SavedMemo(site.project.root / site.project.language.code / "theme")
    inputs = {path: site.depends_on(page) for path, page in site.pages.items()}
    files, search_parts, waiting = {}, {}, []
    for path, page in site.pages.items():
        digest, search_parts[path] = memo.find(inputs[path]) or ("", "")
        if (file := earlier.get(site.folder + page.html_path)) and file.digest == digest:
            files[page.html_path] = file
        else:
            waiting.append(path)
    count = max(min(forkable_cores(), len(waiting) // LEAST_FOR_A_CORE), 1)
    # MkDocs is slow to start, so each core gets one share. The index is in small parts, for whichever is done first.
    tasks = [partial(_in_theme, site, waiting[at::count], strict) for at in range(count)]
    tasks += [partial(_in_index, site, waiting[at :: 8 * count]) for at in range(8 * count)]
    for made, parts in map_forked(call, tasks, if_long=count > 1):
        files |= made
        search_parts |= parts
    for path in waiting:
        memo.add(inputs[path], (files[site.pages[path].html_path].digest, search_parts[path]))
    if site.is_current():
        memo.save()
    return files, search_parts


def _in_theme(site: Site, paths: list[str], strict: bool) -> Themed:
    return {path: SiteFile.of(source) for path, source in set_in_theme(site, paths, strict=strict).items()}, {}


def _in_index(site: Site, paths: list[str]) -> Themed:
    return {}, {path: site.search_index.part(site.pages[path]) for path in paths}
