"""The generators whose sites can be imported, and how to tell which one a folder was written for."""

import re

from d6srd.scaffold.importing.code import hide_code
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.generators.astro import Astro
from d6srd.scaffold.importing.generators.docsify import Docsify
from d6srd.scaffold.importing.generators.docusaurus import Docusaurus
from d6srd.scaffold.importing.generators.hugo import Hugo
from d6srd.scaffold.importing.generators.jekyll import Jekyll
from d6srd.scaffold.importing.generators.mkdocs import MkDocs
from d6srd.scaffold.importing.generators.obsidian import Obsidian
from d6srd.scaffold.importing.generators.summary import Summary
from d6srd.scaffold.importing.report import Report
from d6srd.scaffold.importing.site import PAGES, Site

# A site that has moved often keeps its old settings, so those that are seldom left behind come first.
GENERATORS = (Astro, Docusaurus, MkDocs, Hugo, Docsify, Summary, Jekyll, Obsidian)
_USUAL_SUBFOLDERS = ("docs", "doc", "website", "site", "src", "book")
_MOST_LEVELS_UP = 4


def recognize(folder: Folder, report: Report) -> Site:
    site = _by_settings(folder, report) or _by_pages(folder, report)
    report.generator = site.generator
    return site


def _by_settings(folder: Folder, report: Report) -> Site | None:
    """The folder may be a site's root, a repository that holds a site, or a site's folder of pages."""
    above = list(folder.root.parents)[:_MOST_LEVELS_UP]
    if (folder.repository / ".git").exists():
        above = [each for each in above if each.is_relative_to(folder.repository)]
    for root in (folder.root, *(folder.root / name for name in _USUAL_SUBFOLDERS), *above):
        for generator in GENERATORS:
            if config_file := generator.config_file_in(folder, root):
                site = generator(folder, root, config_file, report)
                if any(site.is_page(name) and not site.is_theme(name) for name in site.names):
                    return site
    return None


def _by_pages(folder: Folder, report: Report) -> Site:
    texts = [file.read_text("utf-8-sig", "replace") for file in folder.files if file.suffix.lower() in PAGES]
    for generator in (each for each in GENERATORS if each.page_pattern):
        signs = re.compile(generator.page_pattern, re.MULTILINE)
        if any(signs.search(text) and signs.search(hide_code(text)) for text in texts):
            return generator(folder, folder.root, None, report)
    return Site(folder, folder.root, None, report)
