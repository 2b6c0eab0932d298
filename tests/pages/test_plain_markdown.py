"""A folder of Markdown that was written for GitHub, Jekyll or Obsidian, copied into a new project."""

import io
import shutil
from urllib.parse import unquote

import pikepdf
import pytest
from lxml import html
from PIL import Image

from tests.fixtures import run_process
from tests.pdf.viewing import text
from tests.small_game import write_files

LINKS = {
    "[folder](Règles/)": "Règles/",
    "[no index](lore)": "lore/2 gods/",
    "[case](règles/combat%20rules.MD)": "Règles/Combat Rules/",
    "[space](Règles/Combat Rules.md 'title')": "Règles/Combat Rules/",
    "[decomposed](Re\u0300gles/magic.md)": "Règles/magic/",
    "[jekyll](Règles/magic.html)": "Règles/magic/",
    "[github](Règles/magic.md#fire--ice)": "Règles/magic/#fire-ice",
    "[repeated](Règles/magic#costs-1)": "Règles/magic/#costs_1",
    "[brackets](<lore/10 (old).md>)": "lore/10 (old)/",
    "[by name][root]": "Règles/magic/",
    '<a href="Règles/magic.md#Costs">raw</a>': "Règles/magic/#costs",
    "[[magic#Fire & Ice|wiki]]": "Règles/magic/#fire-ice",
    r"[windows](Règles\magic.md)": "Règles/magic/",
    "[template](templates/npc.md)": "templates/npc/",
    "[stand-in](https://[host]/a)": "https://[host]/a",
    "[up](#top)": "#top",
    "https://example.invalid/a_b": "https://example.invalid/a_b",
}


def picture(kind, size=(30, 20)):
    Image.new("RGB", size, "green").save(made := io.BytesIO(), kind)
    return made.getvalue()


FILES = {
    "README.md": "\ufeff# Café\r\n\r\n" + "\r\n\r\n".join(LINKS) + "\r\n\r\n[root]: /Règles/magic.md\r\n",
    "Règles/Readme.md": "---\n---\nThe rules\n=========\n",
    "Règles/Combat Rules.md": """\
---
layout: post
date: 2020-01-02 10:00:00 +0100
template: chapter
hide: true
tags:
---
Note: roll [[1d6]] 🎲 龍.

Pack:
- [x] rope
  - ~~long~~
- [ ] oil

> [!TIP]
> Run.

```sh
# no heading
echo {{ b }} {% raw [[magic]]
```

`{{name}}` <!-- {{ draft }} -->
""",
    "Règles/magic.md": f"""\
Note: read this first.

# Magic
## Fire & Ice
## Costs
## Costs

![](../img/a.gif) ![[b.webp]] ![Tall](../IMG/Tall.PNG) <img src="../img/a.gif"> ![Torn](../img/torn.png)
![Remote](https://example.invalid/img/a.gif)

2. Dragon
3. Ogre

---

16. Gnu
21. Hen

<div style="box-shadow: 1px 1px red; zoom: 2">Shadow</div>
<style>p {{ display: none }}</style>
<details><summary>More</summary>

**Folded**

</details>

|{"".join(f"Characteristic{n}|" for n in range(14))}
|{"---|" * 14}
|{"".join(f"v{n}|" for n in range(14))}

```
{"x" * 200}END
```
""",
    "templates/npc.md": "# NPC\n\n\x0cCopied\x01 from a PDF.",
    "lore/2 gods.MD": "",
    "lore/10 (old).md": "# Old",
    "lore/łuk.md": "",
    "lore/miecz.md": "",
    "img/a.gif": picture("GIF"),
    "img/b.webp": picture("WEBP", (31, 20)),
    "img/tall.png": picture("PNG", (40, 4000)),
    "img/torn.png": b"not a picture",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With every sample deleted but the credit."""
    folder = tmp_path_factory.mktemp("plain") / "mine"
    run_process("new", folder)
    for name in ("content", "data/system", "data/characters"):
        shutil.rmtree(folder / name)
    for name in ("rules.yaml", "lists.yaml"):
        (folder / "data" / name).unlink()
    write_files(folder / "content", FILES)
    result = run_process("build", folder)
    assert result.returncode == 0, result.stderr
    return folder / "site"


def article(site, url):
    return html.fromstring((site / url / "index.html").read_text("utf-8")).find(".//article")


def test_links_lead_where_they_did(site):
    assert list(map(unquote, article(site, "").xpath("p/a/@href"))) == list(LINKS.values())
    assert "Copied  from a PDF." in article(site, "templates/npc").text_content()


def test_the_menu_needs_no_nav_and_no_headings(site):
    menu = html.fromstring((site / "index.html").read_text("utf-8")).xpath(
        "//*[@id='menu']//li/*/text()[normalize-space()]"
    )
    assert " / ".join(menu[:9]) == "Café / Lore / 2 gods / Old / Łuk / Miecz / The rules / Overview / Combat Rules"


def test_text_reads_as_it_did(site):
    page = article(site, "Règles/Combat Rules")
    assert "Note: roll [[1d6]] 🎲 龍." in page.text_content()
    assert page.xpath("ul/li[input/@checked]/ul/li/del/text()") == ["long"]
    assert page.xpath("*[contains(@class, 'tip')]/p[2]/text()") == ["Run."]
    assert [code.text_content() for code in page.iter("code")][:2] == [
        "# no heading\necho {{ b }} {% raw [[magic]]\n",
        "{{name}}",
    ]
    page = article(site, "Règles/magic")
    assert "Note: read this first." in page.text_content()
    assert page.xpath("details/p/strong/text()") == ["Folded"]


def test_pictures_reach_the_site_and_the_book(site):
    sources = article(site, "Règles/magic").xpath(".//img/@src")
    assert sources[:4] == [f"../../img/{name}" for name in ("a.gif", "b.webp", "tall.png", "a.gif")]
    with pikepdf.open(site / "downloads/mine-rulebook-a4.pdf") as pdf:
        widths = {each.get("/Width") for each in pdf.objects if isinstance(each, pikepdf.Stream)}
    assert widths >= {30, 31, 40}


def test_the_book_loses_no_text(site):
    book = text(site / "downloads/mine-rulebook-a4.pdf")
    for word in ("[Remote]", "Torn", "Shadow", "Folded", "v13", "END"):
        assert word in book


def test_the_book_numbers_a_list_as_the_page_does(site):
    lines = text(site / "downloads/mine-rulebook-a4.pdf").split("\n")
    assert [line for line in lines if line.endswith(".") and line[:-1].isdigit()] == ["2.", "3.", "16.", "21."]
