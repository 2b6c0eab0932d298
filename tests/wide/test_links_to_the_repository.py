"""A build that has a repository and an address: every link to either leads to a file, and to a line, that exists."""

import re
from urllib.parse import parse_qs, unquote, urldefrag, urljoin, urlsplit

import lxml.html

from tests.fixtures import ROOT, run_process
from tests.small_game import write_files

REPOSITORY, SITE = "https://github.com/Ann/srd/", "https://ann.github.io/srd/"


def test_every_link_leads_somewhere(srd_copy, srd):
    write_files(srd_copy, {".git/config": f'[remote "origin"]\n\turl = {REPOSITORY[:-1]}.git\n'})
    result = run_process("build", srd_copy, "--no-pdf", "--strict")
    assert result.returncode == 0, result.stderr
    site = srd_copy / "site"
    pages = {
        file.relative_to(site).as_posix(): lxml.html.fromstring(file.read_text("utf-8"))
        for file in site.rglob("*.html")
    }
    anchors = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    addresses = "//@href | //@src | //@action | //meta[@property='og:url' or @property='og:image']/@content"
    links = {urljoin(SITE + path, link) for path, page in pages.items() for link in page.xpath(addresses)}

    def leads_somewhere(link):
        address, anchor = map(unquote, urldefrag(link))
        if address.startswith(SITE):
            path = re.sub("(^|/)$", r"\1index.html", address.removeprefix(SITE).partition("?")[0])
            return (site / path).is_file() and anchor in {"", *anchors.get(path, ())}
        if address.startswith(f"{REPOSITORY}issues/new?"):
            return (ROOT / ".github/ISSUE_TEMPLATE" / parse_qs(urlsplit(address).query)["template"][0]).is_file()
        file = srd_copy / address.removeprefix(f"{REPOSITORY}edit/main/")
        return file.is_file() and int(anchor[1:] or 1) <= len(file.read_text("utf-8").splitlines())

    ours = [link for link in links if link.lower().startswith(("https://github.com/ann/", "https://ann.github.io/"))]
    assert [link for link in ours if not leads_somewhere(link)] == []

    pencils = 0
    for page in pages.values():
        for pencil in page.find_class("edit-rule"):
            reference = pencil.xpath("preceding::*[@data-rule][1] | ancestor::*[@data-rule]")[-1].get("data-rule")
            file, line = pencil.get("href").removeprefix(f"{REPOSITORY}edit/main/").split("#L")
            written = (srd_copy / unquote(file)).read_text("utf-8").splitlines()[int(line) - 1]
            assert reference.rpartition(".")[2] in written, (reference, written)
            pencils += 1
    assert pencils == sum(len(game.rules.entries) for game in srd.games.values())
