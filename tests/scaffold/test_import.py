"""`d6srd new --markdown`: small sites, as each generator's users write them, are imported, built and read."""

from posixpath import normpath
from urllib.parse import unquote

import pytest
from lxml import html

from tests.repositories import committed, git
from tests.small_game import write_files

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Imported:
    def __init__(self, folder, report):
        self.folder, self.report = folder, report

    def find(self, url, path):
        page = html.fromstring((self.folder / "site" / url / "index.html").read_text("utf-8"))
        for anchor in page.find_class("headerlink"):
            anchor.drop_tree()
        return page.xpath(path)

    def texts(self, url, path=""):
        return [" ".join(each.text_content().split()) for each in self.find(url, f"//article{path}")]

    def text(self, url):
        return self.texts(url)[0]

    def targets(self, url):
        found = self.find(url, "//article//*[self::p or self::li or self::td]//a/@href | //article//img/@src")
        return [each if "://" in each else normpath(f"/{url}/{unquote(each)}".replace("//", "/")) for each in found]

    def menu(self, url=""):
        """The menu as a reader of that page sees it, without the pages that every site has."""
        names = self.find(url, "//nav[@id='menu']//li[not(ancestor::ul[@class='headings'])]/*[self::a or self::span]")
        names = [each.text_content() for each in names]
        return names[: names.index("Downloads") if "Downloads" in names else -2]

    def anywhere(self, word, within=""):
        return [name for name, data in contents(self.folder / within).items() if word.encode() in name.encode() + data]


@pytest.fixture
def imported(d6srd, tmp_path):
    def run(files, within="", *options, strict=True):
        before = contents(write_files(tmp_path / "old", files))
        result = d6srd("new", "new", "--markdown", tmp_path / "old" / within, *options, cwd=tmp_path)
        assert result.exit_code == 0, result.output
        assert contents(tmp_path / "old") == before
        built = d6srd("build", "new", "--no-pdf", *["--strict"] * strict, cwd=tmp_path)
        assert built.exit_code == 0, built.output
        return Imported(tmp_path / "new", result.output)

    return run


def test_plain_markdown_is_copied_as_it_is_with_nothing_of_the_sample_and_no_invented_credit(imported):
    files = {
        "README.md": "# Moths\n\n[Rules](rules/) ![A wing](wing.svg)\n",
        "rules/Flight.md": "Note: wings tire.\n\n# Flight\n\n    {{ site.baseurl }} {: .x }\n",
        "rules/moth.md": "HP: 4\nArmor: 1\n\n# Moth\n",
        "notice-board.md": "# Notice board\n",
        "wing.svg": PICTURE,
    }
    site = imported(files | {"LICENSE": "Share it."})
    copied = {name: data.decode() for name, data in contents(site.folder / "content").items()}
    assert copied == files | {"rules/Flight.md": "---\njinja: false\n---\n" + files["rules/Flight.md"]}
    assert "Note: wings tire." in site.text("rules/Flight")
    assert (site.folder / "LICENSE").read_text() == "Share it."
    assert not (site.folder / "notice-board.md").exists()
    for word in ("lantern", "All rights reserved", "(your name)", "A small game"):
        assert site.anywhere(word, "site") == [], word
    assert "version" not in site.find("", "string(//body)")
    assert not (site.folder / "templates").exists()


def test_the_users_credit_comes_before_the_sites(imported):
    files = {"mkdocs.yml": "site_name: Old\nsite_author: Ann\ncopyright: Mine.", "docs/index.md": "# Hi"}
    site = imported(files, "", "--title", "Moths", "--license", "CC0")
    assert "Moths by Ann, licensed under CC0 1.0" in site.text("license")


def test_braces_and_keys_that_mean_something_else_here_do_no_harm(imported):
    site = imported({"toad.md": "---\nbook: Bestiary\nprint: 2nd\nhp: 1\nhp: 2\n---\nDeal {{ 1 + 1 }} or {% half %}."})
    assert "Deal {{ 1 + 1 }} or {% half %}." in site.text("toad")


def test_nothing_private_or_foreign_is_copied(imported, tmp_path):
    write_files(tmp_path, {"outside/SECRET.md": "SECRET", "outside/SECRET.svg": "SECRET"})
    litter = [
        "a.md~",
        "a.md.bak",
        ".env",
        ".trash/a.md",
        "deploy.sh",
        "id_rsa",
        "keys.json",
        "node_modules/a/README.md",
    ]
    litter += ["_site/a.md", "env/pyvenv.cfg", "env/a.md", "gm/plot.svg", "lair.svg"]
    index = "# Hi\n\n[Sheet](sheet.zip) [a](deploy.sh) [b](.env) ![c](../outside/SECRET.svg)\n\n{% include ../.env %}"
    old = write_files(
        tmp_path / "old", {".gitignore": "gm/\nforced.md", "forced.md": "# Forced", "gm/a.md": "![](lair.svg)"}
    )
    git(committed(old), "add", "--force", "forced.md")
    for name, target in {"out": "../outside", "out.md": "../outside/SECRET.md", "e.md": ".env", "loop": "."}.items():
        (old / name).symlink_to(target)
    site = imported(dict.fromkeys(litter, "SECRET") | {"index.md": index, "sheet.zip": "zip"}, strict=False)
    assert sorted(contents(site.folder / "content")) == ["forced.md", "index.md", "sheet.zip"]
    assert [name for name, data in contents(site.folder).items() if b"SECRET" in data.replace(b"/SECRET", b"")] == []
    assert "kept out of git: gm" in site.report and "index.md:3:24: deploy.sh (this file was not copied)" in site.report


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({"old/a.md": "# A"}, ["old/new", "--markdown", "old"], "is inside"),
        ({"old/a.md": "# A"}, ["new", "--markdown", "old/a.md"], "is not a folder"),
        ({"old/a.txt": "A"}, ["new", "--markdown", "old"], "no Markdown pages"),
        ({"old/a.md": b"# A\ncaf\xe9"}, ["new", "--markdown", "old"], "a.md:2:1: this is not UTF-8"),
        ({"old/a.md": "# A", "old/_config.yml": "exclude: [gm"}, ["new", "--markdown", "old"], "from line 1"),
        (
            {"old/content/a.md": "", "old/hugo.toml": "\nignoreFiles = ['*.gm']"},
            ["new", "--markdown", "old"],
            "toml:2:",
        ),
        ({"old/a.md": "# A"}, ["new", "--markdown", "old", "--from", "green"], "not both"),
    ],
)
def test_what_cannot_be_imported_gets_a_message_and_nothing_is_written(d6srd, tmp_path, files, arguments, message):
    before = sorted(write_files(tmp_path, files).rglob("*"))
    result = d6srd("new", *arguments, cwd=tmp_path)
    assert (result.exit_code, sorted(tmp_path.rglob("*"))) == (2, before)
    assert message in result.stderr


def test_a_true_clash_of_urls_is_named_and_both_pages_are_kept(d6srd, tmp_path):
    write_files(tmp_path / "old", {"gear.md": "# A", "gear/index.md": "# B", "index.md": "# C", "README.md": "# D"})
    result = d6srd("new", "new", "--markdown", "old", cwd=tmp_path)
    assert "content/gear.md and content/gear/index.md both have the URL /gear/" in result.output
    assert sorted(contents(tmp_path / "new/content")) == ["gear.md", "gear/index.md", "index.md", "read-me.md"]


MKDOCS = {
    "mkdocs.yml": """\
site_name: Moth & Flame
docs_dir: pages
copyright: Share under <a href="https://terms.example/">these terms</a>.
exclude_docs: gm/
draft_docs: soon.md
markdown_extensions: [{pymdownx.emoji: {emoji_index: !!python/name:material.extensions.emoji.twemoji ''}}]
nav:
  - index.md
  - Play: [{Toads: beasts/toad.md}, rules.md]
  - beasts/bat.md
  - Chat: https://chat.example/
""",
    "README.md": "How to build",
    "pages/index.md": "Note: read me first.\n\n#Welcome\n",
    "pages/rules.md": '# Rules\n\n--8<-- "pages/beasts/bat.md"',
    "pages/beasts/toad.md": "\ufeffname: Toad\r\ncost: 3\r\nfound: ponds\r\n       wells\r\n\r\n# Toad\r\n",
    "pages/beasts/bat.md": "Squeaks.",
    "pages/soon.md": "# UNFINISHED",
    "pages/gm/plot.md": "SECRET ![](../lair.svg)",
    "pages/lair.svg": "SECRET",
}


@pytest.mark.parametrize("within", ["", "pages"])
def test_mkdocs(imported, within):
    site = imported(MKDOCS, within)
    assert site.menu() == ["Welcome", "Play", "Toads", "Rules", "Bat"]
    assert "Note: read me first." in site.text("")
    assert site.texts("beasts/toad", "//h1") == ["Toad"] and "cost" not in site.text("beasts/toad")
    assert "Squeaks." in site.text("rules")
    assert "Moth & Flame by its authors. Share under these terms (https://terms.example/)." in site.text("license")
    assert site.anywhere("SECRET") == [] and site.anywhere("UNFINISHED") == ["content/soon.md"]
    assert "1  bare metadata" in site.report and "mkdocs.yml:11:1: https://chat.example/" in site.report


def test_bare_metadata_needs_no_mkdocs_yml(imported):
    assert "cost" not in imported({"toad.md": "name: Toad\ncost: 3\n\n# Toad"}).text("toad")


JEKYLL = {
    "_config.yml": """\
title: Moths
baseurl: /moths
exclude: [gm, "*.notes.md"]
collections: {spells: {output: true, permalink: "/magic/:name/"}, gear: {}}
defaults:
  - {scope: {path: wip}, values: {published: false}}
  - {scope: {type: spells}, values: {layout: spell}}
callouts: {beast: {title: Beast}}
""",
    "_layouts/spell.html": "<b>{{ page.range }}</b>{{ content }}",
    "_includes/cost.md": "{{ include.coins }} coins",
    "_data/lamps.yml": "[{name: Torch, glow: 5}, {name: Candle, glow: 1}]",
    "_spells/spark.md": "---\ntitle: Spark\nrange: 9 paces\n---\nA flash.",
    "_gear/rope.md": "---\ntitle: Rope\n---\n",
    "home.md": """\
---
title: Home
permalink: /
nav_order: 1
---
[a]({{ '/play/' | relative_url }}) [b]({{ site.baseurl }}{% link rules/fight.md %}#wounds) [c](/moths/old-fight/)
[d]({{ site.url }}{{ site.baseurl }}/magic/spark/) ![e]({{site.baseurl}}/img/wing.svg){:width="9"}
{% comment %}UNFINISHED{% endcomment %}
{{ site.title }} cost {% include cost.md coins="4" %}, deal {{damage}} and {% raw %}{{ site.title }}{% endraw %}.
Write `{{ site.baseurl }}`. {% dice 2d6 %}

| Lamp | Glow |
|---|---|
{% assign lamps = site.data.lamps | sort: "glow" %}{% for lamp in lamps %}| {{ lamp.name }} | {{ lamp.glow }} |
{% endfor %}
{% for each in site.gear %}- {{ each.title }}{% endfor %}
""",
    "playing.md": "---\ntitle: Playing\npermalink: /play/\nnav_order: 2\nhas_children: true\n---\n",
    "rules/fight.md": """\
---
title: Fights
parent: Playing
nav_order: 2
redirect_from: /old-fight/
---
# Fights
{: .no_toc }

## Table of contents
{: .no_toc .text-delta }

1. TOC
{:toc}

## Harm
{: #wounds }

{: .beast }
> Toads bite.

Mind the flame.
{: .warning }

| 1 | Singed |
| 2 | Burnt |

| Harm |
|---|
| 3 | Ash |

```
{: .no_toc }
```
""",
    "rules/move.md": "---\ntitle: Moving\nparent: Playing\nnav_order: 1\n---\n**Cost:**3. Roll:\n2. Fall\n3. Fly",
    "chat.md": "---\ntitle: Chat\nnav_order: 3\nredirect_to: https://chat.example/\n---\n",
    "img/wing.svg": PICTURE,
    "wip/next.md": "---\nredirect_from: /next/\n---\nUNFINISHED",
    "_drafts/idea.md": "UNFINISHED",
    "_posts/2999-01-01-news.md": "---\n---\nUNFINISHED",
} | dict.fromkeys(("gm/plot.md", "my.notes.md", "_private/plot.md", "Gemfile", "_sass/a.scss"), "SECRET")


def test_jekyll(imported):
    site = imported(JEKYLL)
    assert site.menu()[:6] == ["Home", "Playing", "Overview", "Moving", "Fights", "Chat"]
    assert site.targets("") == ["/play", "/rules/fight/#wounds", "/rules/fight", "/magic/spark", "/img/wing.svg"]
    assert "Moths cost 4 coins, deal {{damage}} and {{ site.title }}. Write {{ site.baseurl }}." in site.text("")
    assert site.texts("", "//td") == ["Candle", "1", "Torch", "5"] and site.texts("", "//li") == ["Rope"]
    assert "home.md:10:29: {% dice 2d6 %}" in site.report and "dice" not in site.text("")
    assert "home.md:10: {% dice 2d6 %}" in (site.folder / "not-converted.txt").read_text("utf-8")

    assert site.targets("play") == ["/rules/move", "/rules/fight"]
    assert site.texts("rules/move", "//strong") == ["Cost:"]
    assert site.texts("rules/move", "//ol[@start=2]") == ["Fall Fly"]
    assert site.targets("chat") == ["https://chat.example/"]
    assert site.find("old-fight", "//meta/@content") == ["0; url=../rules/fight/"]
    assert "9 paces" in site.text("magic/spark")
    assert site.texts("rules/fight", "//h2") == ["Harm"] and site.texts("rules/fight", "//li") == []
    assert site.texts("rules/fight", "//td") == ["1", "Singed", "2", "Burnt", "3", "Ash"]
    assert "Beast Toads bite. Warning Mind the flame." in site.text("rules/fight")
    assert site.text("rules/fight").count("{:") == 1
    assert (
        site.anywhere("SECRET") == site.anywhere("UNFINISHED", "site") == site.anywhere("next/", "content/next") == []
    )


def test_a_parent_with_a_namesake_and_a_page_whose_parent_is_gone_find_their_places(imported):
    files = {
        "abroad.md": "title: Abroad\nnav_order: 2",
        "abroad/rules.md": "title: Rules\nparent: Abroad",
        "abroad/polish.md": "title: Polish\nparent: Rules\ngrand_parent: Abroad",
        "rules.md": "title: Rules\nnav_order: 1",
        "rules/fight.md": "title: Fights\nparent: Rules",
        "rules/old.md": "title: Old\nparent: Gone",
    }
    site = imported({name: f"---\n{front}\n---\n" for name, front in files.items()})
    assert site.targets("rules") == ["/rules/fight", "/rules/old"]
    assert site.targets("abroad/rules") == ["/abroad/polish"]


def test_a_page_whose_liquid_fails_is_held_back_in_case_it_hid_something(imported):
    site = imported({"_config.yml": "", "index.md": "Hi", "a.md": "{% if site.gm %}\nSECRET\n{% endfor %}"})
    assert "a.md:1:1: {% if site.gm %}" in site.report and site.anywhere("SECRET", "site") == []


def test_docsify(imported):
    files = {
        "index.html": "<title>Moths</title><script>window.$docsify = {loadSidebar: true}</script>",
        "_coverpage.md": "# Moths\n\n> Fly by night\n\n[Begin](#/rules/fight?id=harm)\n\n![color](#f0f0f0)",
        "_sidebar.md": "- [Home](/)\n- Play\n  - [Moving](rules/move.md)\n  - [Fights](rules/fight)\n",
        "_navbar.md": "- [Credits](about.md)",
        "README.md": "# Welcome",
        "about.md": "# About",
        "_media/wing.svg": PICTURE,
        "rules/move.md": "# Move\n\n[a](rules/fight.md?id=harm ':ignore') ![b](../_media/wing.svg ':size=50')",
        "rules/fight.md": "# Fights\n\n## Wounds :id=harm\n\n?> Duck.\n\n!> Fire\nburns.\n\n"
        "[x](../about.md ':include')",
    }
    site = imported({f"docs/{name}": text for name, text in files.items()})
    assert site.menu() == ["Home", "Play", "Moving", "Fights", "Credits"]
    assert "Moths Fly by night Begin Welcome" in site.text("")
    assert site.targets("") == ["/rules/fight/#harm"]
    assert site.targets("rules/move") == ["/rules/fight/#harm", "/_media/wing.svg"]
    assert site.find("rules/move", "//article//p//@title") == []
    assert "Wounds Tip Duck. Warning Fire burns. About" in site.text("rules/fight")


def test_starlight(imported):
    files = {
        "astro.config.mjs": """export default defineConfig({ base: '/moths', integrations: [starlight({ title: 'Moths',
  sidebar: [ // in order
    { label: 'Play', autogenerate: { directory: 'Core Rules' } }, { label: 'Thanks', slug: 'credits' },
  ] })] })""",
        "public/sheet.pdf": "pdf",
        "src/assets/wing.svg": PICTURE,
        "src/content/docs/index.mdx": """\
---
title: Moths
template: splash
hero: {tagline: Fly by night, actions: [{text: Begin, link: /moths/core-rules/hit-points/}]}
---
import { Aside, Tabs,
  TabItem } from '@astrojs/starlight/components';
import wing from '../../assets/wing.svg';
import Part from './_part.mdx';
export const lives = 3;

{/* UNFINISHED */}
<Image src={wing} alt="A wing" />

{frontmatter.title} have {lives} lives. <Part />

<Tabs>
  <TabItem label="Night">
    - Fly
      - High

    <Aside type="caution" title="Hot">Flames burn.</Aside>

    ```js
    import a from 'b'; <Aside />
    ```
  </TabItem>
</Tabs>

<LinkCard title="Sheet" href="/sheet.pdf" />

<Loot title="Finds" rows={[{roll: 1, find: 'Wax'}, {roll: 2, find: "Wick"}]} />

<Tile title="Us" href="/moths/credits/" /> <Framed src={wing} />
""",
        "src/content/docs/_part.mdx": "Spend them well.",
        "src/content/docs/about.md": "---\ntitle: About\nslug: credits\nplayers: 2 to 5\n---\nUs.",
        "src/components/Title.astro": "---\nconst { players } = Astro.props.entry.data\n---\n{players}",
        "src/pages/roller.astro": "<h1>Roll</h1>",
        "src/components/pages/Pager.astro": "<nav />",
        "src/content/docs/Core Rules/Hit Points.md": "---\ntitle: Hits\nsidebar: {order: 2}\n---\n[a](../moving/)",
        "src/content/docs/Core Rules/moving.md": "---\ntitle: Moving\nsidebar: {order: 1, label: Move}\n---\n",
    }
    site = imported(files)
    assert site.menu() == ["Home", "Play", "Move", "Hits", "Thanks"]
    assert site.targets("") == [
        "/Core Rules/Hit Points",
        "/assets/wing.svg",
        "/sheet.pdf",
        "/credits",
        "/assets/wing.svg",
    ]
    assert site.targets("Core Rules/Hit Points") == ["/Core Rules/moving"]
    assert "Moths have 3 lives. Spend them well. Night Fly High Hot Flames burn." in site.text("")
    assert site.texts("", "//li//li") == ["High"] and site.texts("", "//pre") == ["import a from 'b'; <Aside />"]
    assert site.texts("", "//td") == ["1", "Wax", "2", "Wick"] and "index.mdx:32:1: <Loot" in site.report
    assert site.text("").count("import") == 1 and site.anywhere("UNFINISHED", "site") == []
    assert "roller.astro:1:1: this page is a program" in site.report and "Pager.astro" not in site.report
    assert site.texts("credits", "//h1") == ["About"] and "2 to 5" in site.text("credits")


def test_docusaurus(imported):
    files = {
        "docusaurus.config.js": "module.exports = {\n  title: 'Moths',\n  baseUrl: '/',\n}",
        "static/img/wing.svg": PICTURE,
        "docs/intro.md": "---\nslug: /\n---\n# Hi\n\n[a](/docs/rules/harm) "
        "[b](02-rules/1-move.mdx) ![c](/img/wing.svg)",
        "docs/02-rules/_category_.json": '{"label": "How to play"}',
        "docs/02-rules/1-move.mdx": "# Move\n\n:::tip Go high\n\nBats hunt {low}.\n\n:::\n\n| Bat |\n|-|-|\n| 1 | 2 |",
        "docs/02-rules/fight.md": "---\nid: harm\nsidebar_position: 0\n---\n# Fight",
        "docs/01-world.md": "# World",
        "docs/plot.md": "---\nunlisted: true\n---\nSECRET",
    }
    site = imported(files)
    assert site.texts("rules/move", "//td") == ["1", "2"]
    assert site.menu() == ["Hi", "World", "How to play", "Fight", "Move"]
    assert site.targets("") == ["/rules/harm", "/rules/move", "/img/wing.svg"]
    assert "Move Go high Bats hunt {low}." in site.text("rules/move") and site.anywhere("SECRET", "site") == []


@pytest.mark.parametrize("within", ["", "content"])
def test_hugo(imported, within):
    files = {
        "hugo.toml": 'title = "Moths"\n[params]\nlives = 3',
        "content/_index.md": """\
+++
title = "Moths"
+++
[a]({{< relref "fight.md#harm" >}}) {{< param lives >}} lives. {{< roll 2d6 >}}

{{% hint warning %}}
- Fire
- Bats
{{% /hint %}}

`{{</* hint */>}}`
""",
        "content/rules/_index.md": '+++\ntitle = "Playing"\n+++\n',
        "content/rules/fight.md": "---\ntitle: Fights\nweight: 2\nslug: combat\n---\n## Harm",
        "content/rules/move.md": '+++\ntitle = "Moving"\nweight = 1\ndate = 2020-01-01\n+++\nFlap.',
        "content/plot.md": "+++\ndraft = true\n+++\nSECRET",
        "content/gm/_index.md": "---\ncascade: {build: {render: never}}\n---\n",
        "content/gm/lair.md": "SECRET",
    }
    site = imported(files, within)
    assert site.menu() == ["Home", "Playing", "Overview", "Moving", "Fights"]
    assert site.targets("") == ["/rules/combat/#harm"] and site.texts("", "//li") == ["Fire", "Bats"]
    assert "3 lives. (2d6) Warning Fire Bats {{< hint >}}" in site.text("")
    assert "_index.md:4:64: {{< roll 2d6 >}}" in site.report and site.anywhere("SECRET", "site") == []


def test_a_name_that_only_ends_in_index_is_no_index_to_hugo(imported):
    files = {"_index.md": "[a](/spell/) [b](/gear/)", "spell.md": "# A", "spellindex.md": "# B"}
    files["gear_index.md"] = "---\nslug: gear\n---\n# C"
    site = imported({"hugo.toml": ""} | {f"content/{name}": text for name, text in files.items()})
    assert site.targets("") == ["/spell", "/gear"]


def test_a_summary(imported):
    files = {
        "book.toml": '[book]\ntitle = "Moths"\nauthors = ["Ann", "Bo"]',
        "src/SUMMARY.md": "# Summary\n\n[Hi](README.md)\n\n# Play\n\n"
        "- [Moving](move.md)\n  - [Fights](fight.md)\n- [Soon]()",
        "src/README.md": "# Hi\n\n{{#include part.md}}",
        "src/part.md": "Shared.",
        "src/move.md": '# Move\n\n{% hint style="danger" %}\nBats.\n{% endhint %}',
        "src/fight.md": "# Fight",
        "src/plot.md": "SECRET",
    }
    site = imported(files)
    assert site.menu("move") == ["Hi", "Play", "Moving", "Overview", "Fights"]
    assert "Shared." in site.text("") and "Danger Bats." in site.text("move")
    assert "Moths by Ann, Bo" in site.text("license") and site.anywhere("SECRET", "site") == []


def test_a_vault(imported):
    files = {
        ".obsidian/templates.json": '{"folder": "Templates"}',
        "Templates/Beast.md": "---\nname: {{title}}\n---\nSECRET",
        "Beasts/Toad.md": "---\nweight: 3\n---\n**HP** 4\n**Bite** `dice: 1d6`\n\n![[wing.svg]] [a](Hit%20Points.md)",
        "Rules/Hit Points.md": "[[Toad]]\n\n```dataview\nLIST\n```",
        "Files/wing.svg": PICTURE,
    }
    site = imported(files)
    assert len(site.find("Beasts/Toad", "//article//br")) == 1 and "Bite 1d6" in site.text("Beasts/Toad")
    assert site.targets("Beasts/Toad") == ["/Files/wing.svg", "/Rules/Hit Points"]
    assert site.anywhere("SECRET") == [] and "Hit Points.md:3:1: ```dataview" in site.report
