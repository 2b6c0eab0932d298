"""Examples, tables and charts that a page shows by name, in a game of an author's own."""

import json
from textwrap import indent

import pytest
from lxml import html

from tests.fixtures import edit
from tests.repositories import committed, git
from tests.small_game import small_project, write_files

DATA = "data/system/pages.yaml"
SYSTEM = """\
examples:
  close-call:
    name: A close call
    given: {left: rules.lives - 2}
    text:
      - A moth meets the {link(candle)} twice.
      - when: left > 0
        text: It has **{left:life/lives}** left.
        else: It is gone.
    answers:
      left: 1
passages:
  lamp-table:
    given: {most: 2}
    columns: [Lamp, {for: "n in range(1, most + 1)", text: "×{n}"}]
    rows:
      - for: lamp in rules.lamps.values()
        cells: ["{lamp}", "{-n * lamp.glow}"]
      - [None, "{0 * n}"]
  reach(code):
    name: "{code} & the lamps"
    chart: bars
    columns: [Lamp, Chance]
    rows: [{for: lamp in rules.lamps.values(), cells: ["{lamp}", "{dice_chance(code, lamp.glow)}"]}]
figures:
  brightest: sorted_by(rules.lamps.values(), 'glow')[-1]
"""
PAGES = {
    "content/call.md": '# Call\n\n{{ example("close-call") }}\n',
    "content/lamps.md": '# Lamps\n\n{{ show("lamp-table", most=3) }}\n\n{{ show("reach", "1d4") }}\n',
    "content/best.md": "# Best\n\nFly to the {{ figures.brightest.name }}.\n",
}


@pytest.fixture
def moths(tmp_path):
    return small_project(tmp_path, {DATA: SYSTEM, **PAGES})


@pytest.fixture
def built(d6srd, moths):
    def build(*options):
        result = d6srd("build", "--no-pdf", *options, cwd=moths)
        assert result.exit_code == 0, result.stderr
        return lambda page: html.parse(moths / "site" / page / "index.html").find(".//article")

    return build


def text(element):
    return " ".join(element.text_content().split())


def rows(table):
    return [list(map(text, row)) for row in table.iter("tr")]


def box(page):
    return text(page.find_class("example")[0])


def test_a_page_shows_an_example_a_table_a_chart_and_a_figure(built):
    page = built()
    assert box(page("call")) == "A close call A moth meets the Candle twice. It has one life left."
    assert page("call").xpath(".//strong/text() | .//a[.='Candle']/@href") == ["../play/#candle", "one life"]
    assert list(map(rows, page("lamps").iter("table"))) == [
        [["Lamp", "×1", "×2", "×3"], ["Candle", "−2", "−4", "−6"], ["Torch", "−5", "−10", "−15"], ["None", *"000"]],
        [["Lamp", "Chance"], ["Candle", "75.0%"], ["Torch", "0%"]],
    ]
    assert text(page("lamps").find(".//figcaption")) == "1d4 & the lamps"
    assert "Fly to the Torch." in text(page("best"))


def test_they_follow_house_rules_whose_text_stays_text(built, d6srd, moths):
    name = "<b>*Gas* | [x](y)"
    write_files(moths, {"ours.json": json.dumps({"moths": {"lives": 2, "lamps": {"torch": {"name": name}}}})})
    page = built("--house-rules", "ours.json")
    assert box(page("call")).endswith("It is gone.")
    assert [rows(table)[2][0] for table in page("lamps").iter("table")] == [name, name]
    assert d6srd("check", "--house-rules", "ours.json", cwd=moths).exit_code == 0  # the answers are not for those


def test_a_rebuild_sees_an_edit_to_an_example_or_to_a_macro_that_it_calls(built, moths):
    edit(moths / DATA, "twice.", "{often()}.")
    write_files(moths, {"templates/macros/often.md": "{% macro often() %}twice{% endmacro %}"})
    built()
    edit(moths / "templates/macros/often.md", "twice", "again")
    assert "Candle again." in box(built()("call"))
    edit(moths / DATA, "A moth", "A beetle")
    assert "A beetle meets" in box(built()("call"))


def test_an_outdated_answer_names_its_line_and_what_to_write_there(d6srd, moths):
    edit(moths / "data/game.yaml", "lives: 3", "lives: 4")
    advice = "this example is outdated: `left` now gives 2, not 1; if that is right, write it on this line"
    assert f"{DATA}:11:7: {advice}" in d6srd("check", cwd=moths).stderr
    assert edit(moths / DATA, "left: 1", "left: 2") == 11
    assert d6srd("check", cwd=moths).exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("It is gone.", "It has {lfet}.", "nothing is called 'lfet'; did you mean 'left'?"),  # though never shown
        ("link(candle)", "lnik(candle)", "there is no function 'lnik'; did you mean 'link'?"),
        ("link(candle)", "link('wick')", "link(): Moths has no entry 'wick'"),
        ("rules.lives - 2", "rules.lives / 0", "this divides by zero"),
        ("{link(candle)}", "{link(candle)", "is never closed"),
        ("{link(candle)}", "[lamp](nowhere.md)", "nowhere.md"),
        ("{link(candle)}", "{close_call()}", "too long a chain"),
        ("else: It", "esle: It", "unknown key 'esle'; did you mean 'else'?"),
        ('{-n * lamp.glow}"', '{lamp_table(most=99999)}"', "limit"),
        ('[None, "{0 * n}"]', "[None]", "this row has 1 cells, and there are 2 columns"),
        ("brightest:", "lamp_table:", "is called 'lamp_table'"),
    ],
)
def test_a_slip_is_told_with_its_line(d6srd, moths, old, new, message):
    line = edit(moths / DATA, old, new)
    result = d6srd("build", "--no-pdf", "--strict", cwd=moths)
    told = [each for each in result.stderr.splitlines() if message in each]
    assert result.exit_code != 0
    assert told, result.stderr
    assert told[0].startswith(f"{DATA}:{line}:" if "limit" not in message else DATA)


def test_an_unknown_id_is_told_at_the_page(d6srd, moths):
    edit(moths / "content/call.md", "close-call", "close-cal")
    told = "content/call.md:3:1: there is no 'close-cal' among the game's examples; did you mean 'close-call'?"
    assert told in d6srd("check", cwd=moths).stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "pages"),
    [
        ("data/game.yaml", "lives: 3", "lives: 4", ["call.md", "play.md"]),
        ("data/game.yaml", "glow: 5", "glow: 6", ["best.md", "lamps.md", "play.md"]),
        (DATA, "A moth", "A beetle", ["call.md"]),
        (DATA, "[-1]", "[0]", ["best.md"]),
    ],
)
def test_diff_finds_the_pages_that_show_what_changed(d6srd, moths, file, old, new, pages):
    edit(committed(moths) / file, old, new)
    report = json.loads(d6srd("diff", "HEAD", "--json", cwd=moths).stdout)
    assert sorted(report["pages"]["affected"]) == pages
    assert [change["kind"] for change in report["changes"]] == ["wording" if file == DATA else "value"]


def test_an_edit_link_leads_to_each(built, moths):
    git(committed(moths), "remote", "add", "origin", "https://github.com/Ann/moths.git")
    sources = built()("lamps").xpath(".//details[contains(@class, 'edit-sources')]//li")
    assert [each.text.strip() for each in sources] == ["Lamp table", "Reach"]
    links = [each.find("a").get("href") for each in sources]
    assert [link.partition("/data/")[2] for link in links] == ["system/pages.yaml#L13", "system/pages.yaml#L20"]


def test_house_rules_may_reword_an_example_and_add_their_own(built, d6srd, moths):
    changes = "close-call: {name: Singed}\nspare: {answers: {rules.lives: 5}}\n"
    write_files(moths, {"ours.yaml": "moths:\n  system:\n    examples:\n" + indent(changes, " " * 6)})
    edit(moths / "d6srd.yaml", "games:", "house_rules: ours.yaml\ngames:")
    assert box(built()("call")).startswith("Singed A moth")
    assert "ours.yaml:5:25: this example is outdated" in d6srd("check", cwd=moths).stderr
