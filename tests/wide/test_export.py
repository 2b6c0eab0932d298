"""An export has the text and structure of our own build, under MkDocs and under Zensical."""

import subprocess
import sys
from urllib.parse import unquote, urljoin

import pytest
from lxml import html

from tests.fixtures import ROOT, run_process
from tests.pages.test_markdown import CASES, OTHERS
from tests.small_game import write_files

# What an export is known to lack, and what each builder adds of its own accord.
EXTRAS = ".//*[@class='headerlink' or starts-with(@class, 'edit-') or @id='__skip'] | .//pre/span[not(node())]"
WRAPPERS = ".//a[@class='term'] | .//span[@data-notation] | .//div[table][starts-with(@class, 'table')]"
WRAPPERS += " | .//div[@class='as-html']"  # around a page that Python-Markdown would read differently


@pytest.fixture(scope="module", params=["the SRD", "every kind of Markdown"])
def exported(request, tmp_path_factory):
    folder, project = tmp_path_factory.mktemp("export"), ROOT
    if request.param != "the SRD":
        pages = {f"case-{at}.md": f"# Case\n\n{markdown}\n" for at, markdown in enumerate(CASES)} | OTHERS
        files = {f"content/{path}": text for path, text in pages.items()} | {"d6srd.yaml": "title: Cases"}
        project = write_files(folder / "cases", files)
    for command in (["build", "--site-dir", folder / "ours"], ["export", "--out", folder / "export"]):
        result = run_process(*command, project, "--no-pdf")
        assert result.returncode == 0, result.stderr
    return folder


def outline(page, path, terms):
    """The menu, and each element of the text with its words, its anchor and where it leads."""
    article = page.find(".//article")
    for added in article.xpath(EXTRAS):
        added.drop_tree()
    for wrapper in article.xpath(WRAPPERS):
        wrapper.drop_tag()
    for heading in article.xpath(".//*[@class='embed']//*[@id]"):  # MkDocs gives every heading an id
        del heading.attrib["id"]

    def described(element):
        address = element.get("href") or element.get("src")
        target = address and unquote(urljoin(f"/{path.as_posix()}", address)).replace("index.html", "")
        return element.tag, "".join(element.text_content().split()), element.get("id"), target

    # On our site, an author's own link to a term has become a linked term.
    elements = (each for each in article.iter("*") if each.tag != "a" or each.text_content() not in terms)
    return [*page.xpath("//*[@id='menu']//ul[not(@class)]/li/*/text()"), *map(described, elements)]


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_every_page_has_the_same_text_and_structure(exported, builder):
    command = [sys.executable, "-m", builder, "build", "--clean", *["--strict"] * (builder == "mkdocs")]
    built = subprocess.run(command, cwd=exported / "export", capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stdout + built.stderr
    sites = exported / "ours", exported / "export/site"
    paths, their_paths = (sorted(file.relative_to(site) for file in site.rglob("index.html")) for site in sites)
    assert (len(paths) > 40, their_paths) == (True, paths)
    for path in paths:
        ours, theirs = (html.fromstring((site / path).read_text("utf-8")) for site in sites)
        terms = {link.text_content() for link in ours.xpath("//a[@class='term']")}
        assert outline(theirs, path, terms) == outline(ours, path, terms), path
