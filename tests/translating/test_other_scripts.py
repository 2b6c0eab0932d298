"""What a translator meets in a game's odd corners, in Japanese."""

import shutil

import pytest
from fontTools.ttLib import TTFont

from d6srd.pdf.fonts import packaged_font
from tests.browser.serving import serving
from tests.translating.po_files import build, page_at, read, translated_game

RULES = """\
rules:
  dying: {name: Dying, text: "A moth has {lives:life/lives}."}
  dawn: {name: Dawn, text: It ends the night., terms: [Dawn]}
"""
FILES = {
    "content/play.md": """\
# Play

{{ explain("dying") }}
{{ explain("dawn") }}

## Flying

Hide before Dawn.

## Goblins

```statblock
stats: [8, 14, 10, 9, 7, 6]
```

Rest 10min at DC15 for ½ of 1d6x10 in d6Moth.

> ```statblock
> name: Bat
> Armor Class: 12 in flight
> hit_points: 7
> hp: 8
> senses: [echoes, smell]
> traits:
>   - name: Bite
>     desc: >
>       It takes {{ rules.lives }}
>       lives.
> ```
""",
}
JAPANESE = {
    "Dawn": "夜明け",
    "Hide before Dawn.": "必ず夜明けの前に隠れる。",
    "Armor Class": "防御",
    "{n} in flight": "飛行中は{n}",
    "Hit points": "体力",
    "HP": "体力",
    "Goblins": "ゴブリン",
    "STR": "筋力",
    "DEX": "筋力",
    "smell": "嗅覚",
    "It takes {lives} lives.": '"命"を{lives:#個}奪う。',
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = translated_game(tmp_path_factory, RULES, FILES, {"ja": JAPANESE})
    shutil.copy(packaged_font("Alegreya Sans"), folder / "locales/ja.ttf")
    return build(folder, "--no-pdf")


@pytest.fixture(scope="module")
def page(project):
    return page_at(project / "site", "ja/play")


def test_a_term_is_linked_in_a_script_without_spaces(page):
    assert page.xpath("//p[starts-with(., '必ず')]/a[@class='term']/text()") == ["夜明け"]


def test_a_rule_is_marked_as_untranslated_though_its_number_is_written_another_way(page):
    assert "A moth has 3 lives." in [each.text_content().strip() for each in page.xpath("//p[@lang='en']")]


def test_no_number_or_address_is_a_translators_to_change(project):
    messages = [message.id for message in read(project / "locales/ja.po")]
    assert "Rest {n}min at DC{n2} for {n3} of {dice}x{n4} in d6Moth." in messages
    assert [each for each in messages if "enemy=" in each] == []


def test_a_stat_blocks_keys_and_values_are_translated_and_none_is_lost(page):
    abilities, block = page.find_class("statblock")
    assert [(each.text, each.getnext().text) for each in abilities.iter("dt")][:3] == [
        ("筋力", "8"),
        ("筋力", "14"),
        ("CON", "10"),
    ]
    assert [(each.text, each.getnext().text) for each in block.iter("dt")] == [
        ("防御", "飛行中は12"),
        ("体力", "7"),
        ("HP", "8"),
        ("Senses", "echoes, 嗅覚"),
    ]
    assert [each.text for each in block.find_class("untranslated")] == ["Bat", "echoes, 嗅覚", None]
    assert block.xpath("string(.//li)").translate(str.maketrans("“”", '""')) == 'Bite — "命"を3個奪う。'


@pytest.mark.parametrize("typed", ["ごぶりん", "ｺﾞﾌﾞﾘﾝ"])
def test_search_takes_either_kana(browser, project, typed):
    with serving(project / "site") as url, browser.new_context(base_url=url, service_workers="block") as context:
        page = context.new_page()
        page.goto("ja/play/")
        page.locator(".open-search").first.click()
        page.locator("dialog input").fill(typed)
        page.locator("dialog a[href$='#goblins']").first.wait_for()


def test_only_its_own_language_uses_a_font_beside_a_po_file(project):
    fonts = (TTFont(project / site / "assets/fonts/text.woff2") for site in ("site", "site/ja"))
    assert [font["name"].getBestFamilyName() for font in fonts] == ["Fira Sans", "Alegreya Sans"]


def test_a_file_that_gettext_has_merged_is_read(d6srd, project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "moths", ignore=shutil.ignore_patterns("site"))
    (copy / "locales/ja.po").write_text(
        '#, fuzzy\n#| msgid "Dusk"\nmsgid "Dawn"\nmsgstr "夕"\n\n'
        '#, fuzzy\n#~| msgid "A"\n#~ msgid "B"\n#~ msgstr "C"\n',
        "utf-8",
    )
    assert "; 1 outdated" in d6srd("translate", "ja", cwd=copy).stdout
    assert "Dusk" not in (copy / "locales/ja.po").read_text("utf-8")


def test_a_missing_font_is_asked_for_once_and_by_name(d6srd, project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "moths", ignore=shutil.ignore_patterns("site", "*.ttf"))
    advice = "a font that can write 日本語; save one as locales/ja.ttf or .otf"
    assert advice in d6srd("translate", "ja", cwd=copy).stdout
    built = d6srd("build", cwd=copy)
    assert (built.exit_code, built.stderr.count("font"), advice in built.stderr) == (2, 1, True)
    assert "font" not in d6srd("translate", "uk", cwd=copy).stdout
