"""Random tables: their numbers, their chances and their faults."""

import json

import pytest

from tests.fixtures import edit
from tests.marsh import Site, marsh
from tests.repositories import committed
from tests.small_game import write_files

PAGE = "content/tables.md"


def table(key, dice, rows):
    return f"  {key}:\n    name: Luck\n    dice: {dice}\n    rows:\n" + "".join(f"      {row}\n" for row in rows)


NUMBERED = [
    ("d6", ["- A", "- B", "- C"], "1–2 A 33.3%, 3–4 B 33.3%, 5–6 C 33.3%"),
    ("2d2", ["- A", "- B", "- C"], "2 A 25.0%, 3 B 50.0%, 4 C 25.0%"),
    ("d66", ["- A", "- B", "- C", "- D"], "11–23 A 25.0%, 24–36 B 25.0%, 41–53 C 25.0%, 54–66 D 25.0%"),
    ("2d6", ["10+: C", "6 or less: A", "7–9: B {oil}"], "≤6 A 41.7%, 7–9 B 6 41.7%, 10+ C 16.7%"),
    ("d66", ["11-16: A", "21-66: {name: B, text: b}"], "11–16 A 16.7%, 21–66 B b 83.3%"),
    ("d100", ["- {roll: 01-95, text: A}", "- {roll: 96-00, markdown: '*B*'}"], "1–95 A 95.0%, 96–100 B 5.0%"),
    ("d6!", ["1-5: A", "7+: {text: B, then: [luck0, luck0]}"], "1–5 A 83.3%, 7+ B → Luck ×2 16.7%"),
    ("d4", ["monsters"], "1–2 Bog hound 50.0%, 3–4 Giant eel 50.0%"),
]


def test_rows_have_their_totals_and_chances(d6srd, tmp_path):
    data = "tables:\n" + "".join(table(f"luck{at}", dice, rows) for at, (dice, rows, _) in enumerate(NUMBERED))
    page = "---\nfor_each: rules.tables\n---\n{{ random_table(item, chances=true, level=1) }}"
    site = Site(d6srd, marsh(tmp_path, {"data/tables.yaml": data, PAGE: page}))
    for at, (dice, _, expected) in enumerate(NUMBERED):
        heading, *found = site.rows(f"luck{at}")
        assert heading == [dice, "Result", "Chance"]
        assert ", ".join(map(" ".join, found)) == expected


@pytest.mark.parametrize(
    ("dice", "rows", "line", "message"),
    [
        ("2d6", ["2-6: A", "8-12: B"], 7, "no row has 7, which 2d6 can roll"),
        ("2d6", ["4-12: A"], 6, "no row has 2–3"),
        ("d66", ["11-26: A", "31-63: B"], 7, "no row has 64–66"),
        ("d6!", ["1-5: A", "7-11: B"], 7, "no row has 13+"),
        ("2d6", ["2-7: A", "6-12: B"], 7, "another row has 6–7 too"),
        ("2d6", ["2-12: A", "5: B"], 7, "another row has 5 too"),
        ("2d6", ["1: A", "2-12: B"], 6, "2d6 never rolls 1"),
        ("d6", ["6-1: A"], 6, "'6-1' runs backwards"),
        ("d6", ["1-3: A", "high: B"], 7, "'high' is no total or range"),
        ("d6", ["- {roll: 1-3, text: A}", "- B"], 7, "this row has no `roll`, though others have"),
        ("d6", ["- A", "- B", "- C", "- D"], 4, "d6 has 6 totals, which 4 rows can't share equally"),
        ("6", ["- A"], 4, "'6' is a number, and no dice; write d6"),
        ("six", ["- A"], 4, "'six'"),
        ("d6", ["- {text: A, then: lcuk}"], 6, "there is no random table 'lcuk'; did you mean 'luck'?"),
        ("d6", ["- {text: A, than: luck}"], 6, "unknown key 'than'; did you mean 'then'?"),
        ("d6", ["- Burn {oill}"], 6, "names no value; did you mean 'oil'?"),
        ("d6", ["monstres"], 5, "the data has no 'monstres' to take the rows from; did you mean 'monsters'?"),
    ],
)
def test_a_gap_an_overlap_or_a_slip_is_named_with_its_line(d6srd, tmp_path, dice, rows, line, message):
    files = {"data/tables.yaml": f"tables:\n{table('luck', dice, rows)}", PAGE: "{{ random_table('luck') }}"}
    result = d6srd("build", "--no-pdf", cwd=marsh(tmp_path, files))
    (found,) = [each for each in result.output.splitlines() if "tables." in each]
    assert result.exit_code == 2
    assert found.startswith(f"data/tables.yaml:{line}:") and message in found


def test_a_spreadsheet_or_a_plain_list_is_a_table_too(d6srd, tmp_path):
    page = "# Tables\n\n{{ random_table(rules.omens, 'd6') }}\n\n{{ random_table(rules.names) }}"
    files = {"data/omens.csv": "Roll,Name,Text\n1,Crow,Bad.\n2-6,Wren,\n", "data/names.yaml": "names: [A, B, C]"}
    folder = marsh(tmp_path, files | {PAGE: page})
    assert d6srd("check", cwd=folder).exit_code == 0
    rows = ", ".join(map(" ".join, Site(d6srd, folder).rows("tables")))
    assert rows == "d6 Result, 1 Crow Bad., 2–6 Wren, d6 Result, 1–2 A, 3–4 B, 5–6 C"

    write_files(folder, {"data/omens.csv": files["data/omens.csv"].replace("2-6", "06-Feb")})
    assert "omens.csv:3:1: row 3, column A (Roll): '06-Feb' is a date" in d6srd("check", cwd=folder).output


def test_diff_finds_the_pages_that_show_a_change_through_other_tables(d6srd, tmp_path):
    data = "tables:\n" + table("road", "d6", ["- {text: A, then: camp}"]) + table("calm", "d6", ["- A"])
    data += table("camp", "d6", ["- {text: A, then: [road, beasts]}"]) + table("beasts", "d6", ["monsters"])
    pages = {f"content/{key}.md": f"{{{{ random_table('{key}') }}}}" for key in ("road", "calm", "beasts")}
    pages["content/coil.md"] = "{{ statblock('coil') }}"
    folder = committed(marsh(tmp_path, {"data/tables.yaml": data, **pages}))
    edit(folder / "data/monsters.yaml", "squeezes", "crushes")
    affected = json.loads(d6srd("diff", "HEAD", "--json", cwd=folder).stdout)["pages"]["affected"]
    assert set(affected) & {"road.md", "calm.md", "beasts.md", "coil.md"} == {"road.md", "beasts.md", "coil.md"}
