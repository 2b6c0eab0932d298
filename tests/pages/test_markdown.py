"""Each kind of Markdown, against HTML that was written by hand from CommonMark's, GitHub's and MkDocs' manuals."""

import random
import re
import subprocess
import sys
from collections import defaultdict

import pytest
from lxml import etree, html

from d6srd.pages import markdown
from tests.fixtures import ROOT, run_process
from tests.small_game import small_project, write_files

BOX = '<div class="admonition {}"><p class="admonition-title">{}</p>{}</div>'.format
TABLE = "<table><thead><tr><th>A</th></tr></thead><tbody><tr><td>{}</td></tr></tbody></table>".format

CASES = {
    # CommonMark and GitHub
    "Roll 2d6:\n\n2. Dragon\n3. Ogre": '<p>Roll 2d6:</p><ol start="2"><li>Dragon</li><li>Ogre</li></ol>',
    "16. a\n21. b\n\n---\n\n1. c\n3. d": (
        '<ol start="16"><li value="16">a</li><li value="21">b</li></ol><hr><ol><li>c</li><li>d</li></ol>'
    ),
    "## Kit\nYou carry:\n- rope\n  - long\n- oil": (
        "<h2>Kit</h2><p>You carry:</p><ul><li>rope<ul><li>long</li></ul></li><li>oil</li></ul>"
    ),
    "| A |\n|---|\n| b |\n## Weapons": TABLE("b") + "<h2>Weapons</h2>",
    "<div>\n\n**Bold**\n\n</div>": "<div><p><strong>Bold</strong></p></div>",
    "4 HP\\\nBite": "<p>4 HP<br>Bite</p>",
    "~~old~~ ==new== ~5 feet~ a == b == c": "<p><del>old</del> <mark>new</mark> ~5 feet~ a == b == c</p>",
    'It\'s "odd"... --no-pdf': "<p>It’s “odd”… --no-pdf</p>",
    "See www.example.invalid.": '<p>See <a href="http://www.example.invalid">www.example.invalid</a>.</p>',
    "1. a\n\n<!-- -->\n\n1. b": "<ol><li>a</li></ol><ol><li>b</li></ol>",
    "<div>&#1;a\ufffe</div>": "<div>a</div>",
    # Raw HTML
    "<div>\n*a*\n</div>\n## Out\n<br>\n- b": "<div>*a*</div><h2>Out</h2><br><ul><li>b</li></ul>",
    "<ul>\n\n    <li>a</li>\n\n    <li>b</li>\n</ul>\n\n    <i>": (
        "<ul><li>a</li><li>b</li></ul><pre><code>&lt;i&gt;</code></pre>"
    ),
    "I am <your name>, <title>.\n\n<style>\n\nOn": (
        "<p>I am &lt;your name&gt;, &lt;title&gt;.</p><p>&lt;style&gt;</p><p>On</p>"
    ),
    "<script />\n\n</body>\n\nOn": "<script></script><p>On</p>",
    # Attributes
    "## Attack {Melee}": "<h2>Attack {Melee}</h2>",
    "| A |\n|---|\n| light {thrown} |": TABLE("light {thrown}"),
    "Roll {x} or {1, 2}, **now**{please} {.5}": "<p>Roll {x} or {1, 2}, <strong>now</strong>{please} {.5}</p>",
    "## Attack { #hit .red }": '<h2 id="hit" class="red">Attack</h2>',
    '**A**{: .a title="b c" } `d`{.e} {.f}': (
        '<p><strong class="a" title="b c">A</strong> <code class="e">d</code> {.f}</p>'
    ),
    "Text\n{ .hint }\n\n- item\n{ .last }": '<p class="hint">Text</p><ul><li class="last">item</li></ul>',
    "| A |\n|---|\n| b |\n{: .wide }": TABLE("b").replace("<table>", '<table class="wide">'),
    "## Title\n{: .no_toc }": '<h2 class="no_toc">Title</h2>',
    # Boxes
    "/// example | *One*\nText\n///\nAfter": BOX("example", "<em>One</em>", "<p>Text</p>") + "<p>After</p>",
    "/// note\n/// tip\nIn\n///\nOut\n///": BOX("note", "Note", BOX("tip", "Tip", "<p>In</p>") + "<p>Out</p>"),
    "/// details | More\n    type: tip\n    open: True\n\nText\n///": (
        '<details class="tip" open><summary>More</summary><p>Text</p></details>'
    ),
    '!!! warning "Hot"\n    One\n\n\n    Two\n\nOut': BOX("warning", "Hot", "<p>One</p><p>Two</p>") + "<p>Out</p>",
    '!!! note ""\n    Bare': '<div class="admonition note"><p>Bare</p></div>',
    "??? tip\n    Text": '<details class="tip"><summary>Tip</summary><p>Text</p></details>',
    "??? really\n\n/// or\n\n::: not": "<p>??? really</p><p>/// or</p><p>::: not</p>",
    ":::note\nText\n:::": BOX("note", "Note", "<p>Text</p>"),
    ":::caution[Mind]\n- a\n:::": BOX("caution", "Mind", "<ul><li>a</li></ul>"),
    "> [!NOTE]\n> Text": BOX("note", "Note", "<p>Text</p>"),
    "> [!faq]- Why?\n> > So": (
        '<details class="faq"><summary>Why?</summary><blockquote><p>So</p></blockquote></details>'
    ),
    # MkDocs
    "Term\n:   Meaning": "<dl><dt>Term</dt><dd>Meaning</dd></dl>",
    "One\nOther\n:   Meaning": "<dl><dt>One</dt><dt>Other</dt><dd>Meaning</dd></dl>",
    '<div class="a" markdown>\n*In*\n</div>\n## Out': '<div class="a"><p><em>In</em></p></div><h2>Out</h2>',
    "<details><summary>*More*</summary>\n- a\n</details>": (
        "<details><summary><em>More</em></summary><ul><li>a</li></ul></details>"
    ),
    "##Crowded\n#tag": "<h2>Crowded</h2><p>#tag</p>",
    "A[^n]\n\n[^n]: Note": (
        '<p>A<sup id="fnref:n"><a class="footnote-ref" href="#fn:n">1</a></sup></p><div class="footnote"><hr><ol>'
        '<li id="fn:n"><p>Note\xa0<a class="footnote-backref" href="#fnref:n">↩</a></p></li></ol></div>'
    ),
    "Note: read this.\n\nAnd this.": "<p>Note: read this.</p><p>And this.</p>",
    # Obsidian
    "Wool coats. ^coats": '<p id="coats">Wool coats.</p>',
    "- a ^one\n- b\n\n> c\n^two": '<ul><li id="one">a</li><li>b</li></ul><blockquote id="two"><p>c</p></blockquote>',
    "![[spark]]": (
        '<div><div class="embed"><a class="embed-title" href="../spells/spark/">Spark</a><p>It burns.</p><h2>Cost</h2>'
        '<p>See <a href="../spells/spark/#hot">above</a>.</p><h2>Range</h2></div></div>'
    ),
    "![[spark#^hot]]": '<div><div class="embed"><p>It burns.</p></div></div>',
    "![[Spark#Cost]]": (
        '<div><div class="embed"><h2>Cost</h2><p>See <a href="../spells/spark/#hot">above</a>.</p></div></div>'
    ),
    "![[dot.svg|40]] ![A dot|20](/dot.svg)": (
        '<p><img alt="dot.svg" src="../dot.svg" width="40"> <img src="../dot.svg" alt="A dot" width="20"></p>'
    ),
    "[[spells/spark#Cost|*it*]] [[1d6]] [[Unwritten|soon]]": (
        '<p><a href="../spells/spark/#cost"><em>it</em></a> [[1d6]] soon</p>'
    ),
    "```statblock\nlayout: Any\nname: Toad\nhp: 3\nactions:\n- name: Lick\n  desc: Like a [[spark]].\n```": (
        '<div class="statblock"><p class="statblock-name">Toad</p><dl><div><dt>HP</dt><dd>3</dd></div></dl>'
        '<p class="statblock-part">Actions</p>'
        '<ul><li><b>Lick</b> — Like a <a href="../spells/spark/">spark</a>.</li></ul></div>'
    ),
}
OTHERS = {
    "spells/spark.md": "# Spark\n\nIt burns. ^hot\n\n## Cost\n\nSee [[#^hot|above]].\n\n## Range\n",
    "loop.md": "# Loop\n\nRound ![[loop]] and ![[pool]]",
    "pool.md": "# Pool\n\nBack ![[loop]]",
    "deep/er/root.md": '[vault](spells/spark.md) <script src="/js/x.js"></script>\n\n[stall](/market)',
    "deep/er/market.md": "# Market",
    "js/x.js": "",
    "dwarf.md": "## Dwarf\n\nStout.",
    "dot.svg": "<svg/>",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    pages = {f"case-{at}.md": f"# Case\n\n{markdown}\n" for at, markdown in enumerate(CASES)} | OTHERS
    files = {f"content/{path}": text for path, text in pages.items()} | {"d6srd.yaml": "title: Cases"}
    folder = write_files(tmp_path_factory.mktemp("cases"), files)
    result = run_process("build", "--no-pdf", cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder / "site", [line for line in result.stderr.splitlines() if "warning" in line]


def body(site, url):
    """Less the title, and what the site adds to any page."""
    article = html.fromstring((site / url / "index.html").read_text("utf-8")).find(".//article")
    for added in article.xpath("h1 | .//*[@class='headerlink' or @class='eyebrow'] | *[contains(@class, 'edit-')]"):
        added.drop_tree()
    for wrapper in article.xpath(".//span[@data-notation] | .//div[table]"):
        wrapper.drop_tag()
    for heading in article.xpath(".//h2[not(@class='red')]"):
        heading.attrib.pop("id", None)
    etree.strip_attributes(article, "loading", "decoding")
    written = "".join(html.tostring(child, encoding="unicode") for child in article)
    return re.sub(r" *\n[ \n]*", "", written).replace('open="open"', "open")


@pytest.mark.parametrize(("at", "expected"), list(enumerate(CASES.values())), ids=list(CASES))
def test_markdown_reads_as_its_author_meant(built, at, expected):
    assert body(built[0], f"case-{at}") == expected


def test_a_note_that_opens_with_its_name_is_not_given_it_twice(built):
    assert body(built[0], "dwarf") == "<p>Stout.</p>"


def test_notes_that_embed_each_other_end_in_a_link(built):
    page = html.fromstring(body(built[0], "loop"))
    assert page.text_content() == "Round loop and PoolBack loop"
    assert page.xpath(".//a[not(@class)]/@href") == ["./", "./"]


def test_a_link_from_the_root_is_found_there_or_reported_as_typed(built):
    site, warnings = built
    assert body(site, "deep/er/root") == (
        '<p><a href="../../../spells/spark/">vault</a> <script src="../../../js/x.js"></script></p><p>stall</p>'
    )
    assert warnings == [
        "content/deep/er/root.md:3:9: warning: the link to '/market' leads nowhere; did you mean '/deep/er/market.md'?"
    ]


def test_a_page_lists_its_sections_up_to_ten_times(d6srd, tmp_path):
    folder = small_project(tmp_path, {"content/a.md": "[TOC]\n\n" * 11 + "## Fire & ice\n\n### Frost\n\n#### Rime"})
    assert d6srd("build", "--no-pdf", cwd=folder).exit_code == 0
    listed = (
        '<div class="toc"><ul><li class="level-2"><a href="#fire-ice">Fire &amp; ice</a></li>'
        '<li class="level-3"><a href="#frost">Frost</a></li></ul></div>'
    )
    assert body(folder / "site", "a").startswith(listed * 10 + "<p>[TOC]</p>")


def test_a_row_that_is_wider_than_its_table_is_reported(d6srd, tmp_path):
    folder = small_project(tmp_path, {"content/a.md": "| A |\n|---|\n| b | |\n| [[play|c]] |\n"})
    warnings = [line for line in d6srd("build", "--no-pdf", cwd=folder).stderr.splitlines() if "warning" in line]
    assert [line.partition(" than")[0] for line in warnings] == ["content/a.md:4:1: warning: this row has more cells"]


def _env():
    return {"words": defaultdict(str), "faults": []}


def test_the_shortcuts_change_no_html(monkeypatch):
    fast = markdown.parser()
    monkeypatch.setattr(markdown, "shortcuts_plugin", lambda md: None)
    plain = markdown.parser.__wrapped__()
    pieces = re.findall(r"\w+|\W", "".join(CASES)) + "\n".join(CASES).splitlines(keepends=True)
    pieces += ["a@b.invalid", " http://a.invalid ", "<http://a.invalid>", "^[a]", "\n___\n", "\n+ a", "\n~~~", "_a_"]
    choose = random.Random(1).choices
    for text in [*CASES, *("".join(choose(pieces, k=30)) for _ in range(1000))]:
        assert fast.render(text, _env()) == plain.render(text, _env()), text


# A rule that reads to the end from each mark would need minutes for these.
ENDLESS = {
    "wiki links": ("[[" * 50_000, "[[" * 50_000),
    "pictures": ("![a " * 50_000, "![a ![a"),
    "link titles": ('[a](b "' * 10_000, "[a](b"),
    "attribute lines": ("- a\n" * 10_000 + "\n" + "{#a}\n" * 20_000, '<ul id="a">'),
    "elements": ("<details>\n\n" * 10_000 + "</details>", "<details>"),
    "scripts": ("<div>" + "<script>" * 50_000, "<script>" * 50_000),
    "a heading": ("##a" + " " * 200_000 + "b", "b</h2>"),
    "a box's title": (":::a {" + 'title="' * 10_000, ":::a {title="),
}


def test_marks_that_never_close_do_not_hang_a_build():
    code = (
        "from tests.pages.test_markdown import ENDLESS, _env, markdown\n"
        "print([name for name, (text, kept) in ENDLESS.items() if kept not in markdown.to_html(text, _env())])"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=30, cwd=ROOT)
    assert (ran.stdout, ran.stderr) == ("[]\n", "")
