"""Markdown in entries, entries within entries, stat blocks, and each entry's home."""

import pytest

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.fixtures import FROZEN
from tests.marsh import Site, marsh, text
from tests.pdf import viewing
from tests.small_game import write_files

UNDECLARED = {"data/system/collections.yaml": None}
EACH_MONSTER = {
    "content/monsters.md": "# Monsters\n\n{{ table(rules.monsters, home=false) }}\n",
    "content/beasts/each.md": "---\nfor_each: rules.monsters\n---\n# {{ item.name }}\n\n"
    "{% for move in item.moves.values() if move.id == 'coil' %}\n## {{ move.name }}\n{% endfor %}\n",
}


@pytest.mark.parametrize("files", [{}, UNDECLARED], ids=["declared", "undeclared"])
def test_a_stat_block_shows_all_of_an_entry_and_plain_text_stays_text(d6srd, tmp_path, files):
    site = Site(d6srd, marsh(tmp_path, files))
    hound, eel = site.page("monsters").find_class("statblock")
    assert text(hound).lower() == (
        "bog hound# hp 4 carries sling, boat hook it is **not** tame.it has 4 hp and fears the eel’s bite. "
        "tracks howls moves bite. reach 1. reaches 1, with all 4 hp behind it."
    )
    assert (hound.xpath("p/strong/text()"), hound.xpath("ul/li/text()")) == (["4 HP"], ["Tracks", "Howls"])
    assert hound.xpath("p/a/@href") == ["#eel-bite"] == [f"#{eel.xpath('.//dt/strong/@id')[0]}"]
    assert ("../items/#sling" in hound.xpath(".//dd/a/@href")) == (not files)

    found = {each["location"]: each for each in site.json("search/search_index.json")["docs"]}
    assert (found["monsters/#eel-coil"]["title"], found["monsters/#eel-coil"]["aliases"]) == ("Coil", ["constrict"])
    assert "squeezes" in found["monsters/#eel-coil"]["text"]
    assert (
        site.json("api/v1/marsh.json")["entries"]["monsters.eel.moves.coil"]["url"]
        == "https://a.github.io/marsh/monsters/#eel-coil"
    )


def test_a_stat_block_shows_any_shape_of_value(d6srd, tmp_path):
    values = "ref: 8, page: 12, flies: true, swims: false, cash: 0, saves: {dex: 2}, tricks: [{name: Hop, range: 3}]"
    data = f"npcs:\n  runner: {{name: Runner, {values}}}\n"
    site = Site(d6srd, marsh(tmp_path, {"data/npcs.yaml": data, "content/npcs.md": "{{ statblock('runner', 1) }}"}))
    (block,) = site.page("npcs").find_class("statblock")
    assert text(block) == "Runner# Ref 8 Page 12 Flies Yes Cash 0 Saves Dex 2 Tricks Hop. Range 3."


@pytest.mark.parametrize("macro", ["explain('fog')", "define(rules.spells)", "table(rules.spells, ['markdown'])"])
def test_markdown_works_wherever_an_entry_is_shown_and_is_never_code(d6srd, tmp_path, macro):
    markdown = r"**A | {sum}** <script>x</script> [b](javascript:x) *c*{ onclick=x } \*d\*\n\n- `e_f`"
    spells = f"spells:\n  fog:\n    name: Fog\n    sum: 2*3*4\n    markdown: |\n      {markdown}\n".replace(
        r"\n", "\n      "
    )
    site = Site(d6srd, marsh(tmp_path, {"data/spells.yaml": spells, "content/fog.md": f"# Fog\n\n{{{{ {macro} }}}}\n"}))
    (article,) = site.page("fog").xpath("//article")
    assert "A | 2*3*4 <script>x</script> [b](javascript:x) c{ onclick=x } *d*" in text(article)
    assert article.xpath(".//li/code[. = 'e_f']") and article.xpath(".//em/text()") == ["c"]
    assert article.xpath(".//script | .//@onclick") == []


def test_a_for_each_page_is_its_entrys_home(d6srd, tmp_path):
    folder = marsh(tmp_path, EACH_MONSTER | {"content/note.md": "# Note\n\n{{ link('coil') }} {{ link('bite') }}"})
    assert d6srd("check", cwd=folder).output == "No problems found.\n"
    site = Site(d6srd, folder, pdf=True)
    assert site.page("monsters").xpath("//td[1]/a/@href") == ["../beasts/hound/#hound", "../beasts/eel/#eel"]
    assert site.page("note").xpath("//article/p[1]/a/@href") == ["../beasts/eel/#eel-coil", "../beasts/hound/#hound"]
    assert {"hound", "bog-hound"} <= set(site.page("beasts/hound").xpath("//@id"))
    index = viewing.text(site.folder / "downloads/marsh-rulebook-a4.pdf").rpartition("Note")[2].partition("Index")[2]
    assert all(name in index for name in ("Bog hound", "Giant eel", "Coil"))


def test_a_home_that_a_macro_gives_comes_first(d6srd, tmp_path):
    site = Site(d6srd, marsh(tmp_path, {"content/beasts/each.md": EACH_MONSTER["content/beasts/each.md"]}))
    assert site.json("api/v1/marsh.json")["entries"]["monsters.eel"]["url"] == "https://a.github.io/marsh/monsters/#eel"


def test_named_things_that_an_older_project_kept_within_entries_are_whole(d6srd, tmp_path):
    data = """\
traps:
  pit:
    name: Pit
    status: house
    effects: {Deep_Cut: {name: Cut, text: "Lose {some}."}}
    states: {sick: {name: Sick, status: poisoned}}
"""
    page = "{{ heading('pit') }}{% set it = entry('pit') %}{{ it.effects.Deep_Cut.text }} {{ it.states.sick.status }}"
    folder = marsh(tmp_path, {"data/traps.yaml": data, "content/traps.md": page})
    assert d6srd("check", cwd=folder).exit_code == 0
    site = Site(d6srd, folder)
    assert "Lose {some}. poisoned" in text(site.page("traps"))
    assert site.json("api/v1/marsh.json")["entries"]["traps.pit.effects.Deep_Cut"]["status"] == "house"


def test_house_rules_add_collections_to_a_built_in_game(tmp_path):
    files = {
        "d6srd.yaml": "title: Ours\nextends: d6lite\nhouse_rules: [ours.yaml]\n",
        "ours.yaml": "d6lite: {mounts: {mule: {name: Mule, speed: 2, text: 'Moves {speed}.'}}}",
        "data/spells.csv": "Name,Cost\nSpark,3\n",
    }
    project = Project.open(write_files(tmp_path, files))
    entries = project.game("d6lite").rules.entries
    assert (entries["mounts.mule"].text, entries["spells.spark"].cost) == ("Moves 2.", 3)
    assert entries["mounts.mule"].status == entries["spells.spark"].status == "house"
    assert project.unread_data() == []


@pytest.mark.parametrize("ours", ["wepons: {stick: {name: Stick}}", "wepons: 3"])
def test_a_misspelt_collection_is_still_a_slip(tmp_path, ours):
    write_files(tmp_path, {"ours.yaml": f"green:\n  {ours}"})
    with pytest.raises(D6srdError, match=r"ours.yaml:2:3: unknown key 'wepons'; did you mean 'weapons'"):
        Project.open(FROZEN, [tmp_path / "ours.yaml"]).game("green")


@pytest.mark.parametrize("macro", ["statblock", "random_table"])
def test_a_misspelt_id_is_an_error(d6srd, tmp_path, macro):
    result = d6srd("build", "--no-pdf", cwd=marsh(tmp_path, {"content/a.md": f"{{{{ {macro}('hund') }}}}"}))
    assert "a.md:1:1: Marsh has no entry 'hund'; did you mean 'hound'?" in result.output


def test_a_table_of_an_undeclared_spreadsheet_has_all_its_columns(d6srd, tmp_path):
    files = {
        "data/bags.csv": "Name,Holds,Text\nThimble,1,Snug.\n",
        "content/bags.md": "# Bags\n\n{{ table(rules.bags) }}\n\n{{ table(rules.bags, {}, home=false) }}",
    }
    tables = Site(d6srd, marsh(tmp_path, files)).page("bags").iter("table")
    assert [[text(cell) for cell in table.iter("th", "td")] for table in tables] == [
        ["Name", "Holds", "Description", "Thimble", "1", "Snug."],
        ["Name", "Thimble"],
    ]
