"""An export has the text and structure of our own build, under MkDocs and under Zensical."""

import subprocess
import sys
from urllib.parse import unquote, urljoin

import pytest
from lxml import html

from tests.fixtures import ROOT, run_process
from tests.pages.test_markdown import CASES, OTHERS
from tests.small_game import write_files

ONLY_OURS = ".//*[@class='headerlink' or @class='edit-rule' or contains(@class, 'edit-sources') or contains(@class, 'edit-page')]"
WRAPPERS = ".//a[@class='term'] | .//div[table][starts-with(@class, 'table')]"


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


def outline(site, path):
    """Each element of a page's text in order, with its words, its anchor and where it leads."""
    page = html.fromstring((site / path).read_text("utf-8"))
    article = page.find(".//article")
    for added in article.xpath(ONLY_OURS):
        added.drop_tree()
    terms = {link.text_content() for link in article.xpath(".//a[@class='term']")}
    for wrapper in article.xpath(WRAPPERS):
        wrapper.drop_tag()

    def leads_to(element):
        address = element.get("href") or element.get("src")
        return address and unquote(urljoin(f"/{path.as_posix()}", address)).replace("index.html", "")

    described = [
        (each.tag, " ".join(each.text_content().split()), each.get("id"), leads_to(each)) for each in article.iter("*")
    ]
    return terms, described, page.xpath("//*[@id='menu']//li/*/text()")


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_every_page_has_the_same_text_and_structure(exported, builder):
    command = [sys.executable, "-m", builder, "build", "--clean", *["--strict"] * (builder == "mkdocs")]
    built = subprocess.run(command, cwd=exported / "export", capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stdout + built.stderr
    ours, theirs = exported / "ours", exported / "export/site"
    paths = sorted(file.relative_to(ours) for file in ours.rglob("index.html"))
    assert len(paths) > 40
    assert paths == sorted(file.relative_to(theirs) for file in theirs.rglob("index.html"))
    for path in paths:
        (terms, expected, menu), (_, found, their_menu) = outline(ours, path), outline(theirs, path)

        def without_terms(elements, terms=terms):  # an author's link to a term is one of ours too
            return [
                (*each[:1], "".join(each[1].split()), *each[2:])
                for each in elements
                if each[0] != "a" or each[1] not in terms
            ]

        assert without_terms(found) == without_terms(expected), path
        assert their_menu == menu, path
