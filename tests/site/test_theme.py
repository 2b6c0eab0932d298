import json
from contextlib import nullcontext

import lxml.html
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, strategies

from d6srd.pdf.fonts import packaged_font
from d6srd.site import render
from d6srd.site.theme import assets
from d6srd.site.theme.colors import contrast, shades
from d6srd.site.theme.webfonts import font_files
from tests.fixtures import ROOT, edit
from tests.small_game import small_project, write_files


@pytest.fixture
def build(d6srd, tmp_path):
    def run(project):
        result = d6srd("build", project, "--no-pdf", "--site-dir", tmp_path / "site")
        assert result.exit_code == 0, result.output
        return tmp_path / "site"

    return run


def read(site, url=""):
    return lxml.html.fromstring((site / url / "index.html").read_text("utf-8"))


@given(strategies.binary(min_size=3, max_size=3))
def test_any_colour_gives_readable_shades(channels):
    made = shades(f"#{channels.hex()}")
    for shade, background in {"fill": "#ffffff", "on_light": "#f3eee4", "on_dark": "#2a2826"}.items():
        assert contrast(made[shade], background) >= 4.5


def test_plain_markdown_gets_a_home_a_menu_and_search(build, tmp_path):
    files = {"d6srd.yaml": "title: Notes\n", "content/deep/tides.md": "No heading, but *neap* tides.\n"}
    site = build(write_files(tmp_path / "notes", files))
    assert "./deep/tides/" in read(site).xpath("//nav[@id='menu']//a/@href")
    assert read(site, "deep/tides").xpath("//h1/text()") == ["Tides"]
    docs = json.loads((site / "search/search_index.json").read_bytes())["docs"]
    assert [doc["text"] for doc in docs if doc["location"] == "deep/tides/"] == ["No heading, but neap tides."]


@pytest.mark.parametrize("language", ["pl", "cy", "pt_BR"])
def test_any_language_and_wording(build, tmp_path, language):
    settings = f"title: Ćmy\nlanguage: {language}\ngames: {{moths: data}}\nstrings: {{search: Szukaj}}\n"
    site = build(small_project(tmp_path, {"d6srd.yaml": settings}))
    page = read(site, "play")
    assert (
        page.get("lang")
        == json.loads((site / "manifest.webmanifest").read_bytes())["lang"]
        == language.replace("_", "-")
    )
    assert page.xpath("//dialog/@aria-label") == ["Szukaj"]
    assert ord("Ć") in TTFont(site / "assets/fonts/display.woff2").getBestCmap()


def test_a_project_has_its_own_font_and_logo(build, tmp_path):
    files = {
        "d6srd.yaml": "title: Moths\ngames: {moths: data}\nfont: own.ttf\n",
        "own.ttf": packaged_font("Alegreya Sans", "Thin").read_bytes(),
        "content/assets/icons/logo.svg": "<svg/>",
    }
    site = build(small_project(tmp_path, files))
    (font,) = (site / "assets/fonts").iterdir()
    assert "Thin" in TTFont(font)["name"].getBestFullName()
    assert (site / "assets/icons/logo.svg").read_text() == "<svg/>"


def test_a_rebuild_follows_the_font_even_if_it_was_saved_during_a_build(build, tmp_path, monkeypatch):
    def save(face):
        return write_files(project, {"own.ttf": packaged_font("Alegreya Sans", face).read_bytes()})

    project = small_project(tmp_path, {"d6srd.yaml": "title: Moths\ngames: {moths: data}\nfont: own.ttf\n"})
    save("Thin")
    with monkeypatch.context() as patch:
        patch.setattr(assets, "font_files", lambda *given: save("Black") and font_files(*given))
        patch.setattr(render, "meanwhile", lambda *_, **__: nullcontext())
        build(project)
    for face in ("Thin", "Black"):
        assert face in TTFont(build(save(face)) / "assets/fonts/text.woff2")["name"].getBestFullName()


def test_search_leaves_out_the_bare_numbers_in_a_table_whatever_their_digits(build, tmp_path):
    table = "| Age | Points |\n|-|-|\n| Young | 100 |\n| Adult | \u06f1\u06f5\u06f0 |\n"  # in Persian
    table += "| Old | **\uff12\uff10\uff10**&nbsp; |\n| Dead | 3 each |"  # in the full width of Japanese
    site = build(write_files(tmp_path / "notes", {"d6srd.yaml": "title: Notes\n", "content/ages.md": table}))
    docs = json.loads((site / "search/search_index.json").read_bytes())["docs"]
    assert [doc["text"] for doc in docs if doc["location"] == "ages/"] == ["Age Points Young Adult Old Dead 3 each"]


def test_a_project_replaces_our_scripts_and_styles_and_adds_its_own(build, tmp_path):
    files = {
        "content/assets/js/site/scheme.js": "// mine",
        "content/assets/css/theme/print.css": ".replaced {}",
        "content/assets/css/theme/mine.css": ".added {}",
    }
    site = build(small_project(tmp_path, files))
    assert (site / "assets/js/site/scheme.js").read_text() == "// mine"
    theme = (site / "assets/theme.css").read_text()
    assert ".replaced {}" in theme and ".added {}" in theme
    assert "box-shadow: 0 0 0 0.2rem var(--marker);" in theme  # from our text.css
    assert (ROOT / "web/theme/print.css").read_text() not in theme


def test_markup_in_a_name_stays_text(build, tmp_path):
    name = '</title>"><u>x</u>'
    source = f"{{title: '{name}', author: '{name}', notice: '{name}'}}"
    files = {
        "d6srd.yaml": f"title: '{name}'\ndescription: '{name}'\ngames: {{moths: data}}\nstrings: {{menu: '{name}'}}\n",
        "data/game.yaml": f"name: '{name}'\ntagline: '{name}'\nversion: '{name}'\nsource: {source}\n",
        "content/play.md": f"---\ntitle: '{name}'\ndescription: '{name}'\n---\nText.\n",
        "content/moths/index.md": "# Overview\n",
    }
    site = build(small_project(tmp_path, files))
    assert [file for file in site.rglob("*.html") if "<u>" in file.read_text("utf-8")] == []
    assert read(site, "play").xpath("//meta[@name='description']/@content") == [name]


def test_a_big_site_lists_only_the_pages_nearby(build, tmp_path):
    files = {f"content/part-{part}/page-{page}.md": "# A page\n" for part in "ab" for page in range(13)}
    links = read(build(small_project(tmp_path, files)), "part-a/page-0").xpath("//nav[@id='menu']//a/@href")
    assert "../../part-a/page-12/" in links
    assert [link for link in links if "part-b" in link] == ["../../part-b/page-0/"]


def test_a_long_list_of_pages_is_folded_into_ranges_that_reach_them_all(build, tmp_path):
    spells = "spells:\n" + "".join(f"  s{number:03}: {{name: Spell {number:03}}}\n" for number in range(200))
    page = "---\nfor_each: rules.spells\n---\n# {{ item.name }}"
    site = build(small_project(tmp_path, {"data/spells.yaml": spells, "content/spells/spell.md": page}))
    menus = [read(site, f"spells/s{number:03}").xpath("//nav[@id='menu']//a") for number in range(0, 200, 40)]
    assert max(map(len, menus)) < 55
    assert "Spell 160 – Spell 199" in [link.text_content() for link in menus[0]]
    assert len({link.text for menu in menus for link in menu if link.text and "Spell " in link.text}) == 200
    assert read(site, "spells/s170").xpath("string(//p[@class='eyebrow'])") == "Spells"


@pytest.mark.parametrize("length", [8, 3000, -3000])
def test_a_font_that_was_cut_short_is_named(d6srd, tmp_path, length):
    project = small_project(tmp_path)
    (project / "own.ttf").write_bytes(packaged_font().read_bytes()[:length])
    edit(project / "d6srd.yaml", "title:", "font: own.ttf\ntitle:")
    result = d6srd("build", "--no-pdf", cwd=project)
    assert (result.exit_code, "'own.ttf' is damaged" in result.stderr) == (2, True)


def test_an_overview_lists_the_rules_above_its_edit_links_and_no_title_comes_twice(build, tmp_path):
    files = {
        "d6srd.yaml": "title: Moths\ngames: {moths: data}\nrepository: https://github.com/example/game\n",
        "content/moths/index.md": '# Moths\n\n{{ explain("dying") }}\n',
        "content/moths/lamps/index.md": "# Lamps\n",
        "content/moths/lamps/oil.md": "# Oil\n",
        "content/play.md": "# Play\n",
        "content/nav.yaml": "[moths, ...]\n",
    }
    page = read(build(small_project(tmp_path, files)), "moths")
    last = [each.get("class").split()[0] for each in page.xpath("//article/*[@class]")[-3:]]
    assert last == ["chapters", "edit-sources", "edit-page"]
    assert len(page.find_class("edit-page")) == 1
    assert page.xpath("//section[@class='chapters']//li[b='Lamps']//a/text()") == ["Overview", "Oil"]
    assert page.xpath("//nav[@id='menu']/ul//*[self::a or self::span]/text()")[:3] == ["Home", "Moths", "Overview"]
    assert page.xpath("normalize-space(//a[@rel='prev'])") == "Previous Home"


def test_the_home_page_of_an_original_game_promises_no_badges(build, site, tmp_path):
    assert "A badge tells" in read(site).text_content()
    assert "A badge tells" not in read(build(small_project(tmp_path))).text_content()
