"""A collection in a CSV file, as spreadsheets save it."""

import json

import pytest

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.fixtures import edit
from tests.marsh import FILES, Site, marsh
from tests.repositories import committed
from tests.small_game import write_files

CLEAN = 'name,hit points,weight,magic,text\nBoat hook,1200,0.5,true,"Pulls,\nand ""prods"""\nÉclair knot,-2,,false,\n'
ENTRIES = {
    "boat-hook": {"name": "Boat hook", "text": 'Pulls,\nand "prods"', "hit_points": 1200, "weight": 0.5, "magic": True},
    "éclair-knot": {"name": "Éclair knot", "hit_points": -2, "magic": False},
}


def read(tmp_path, content, name="gear.csv"):
    rules = Project.open(marsh(tmp_path, {f"data/{name}": content})).game("marsh").rules
    return rules.model_dump(mode="json", exclude_defaults=True)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("É", "E\u0301").replace("Boat hook", "Boat\xa0hook").replace("-2", "−2"),
        CLEAN.replace("name,hit points,weight", "NAME, Hit Points ,Weight").replace("true", "TRUE"),
        "Gear list,,,,\n,,,,\n" + CLEAN.replace("\nÉ", "\n,,,,\n\nÉ") + ",,,,\n",
        CLEAN.replace("1200", '"1,200"').replace("0.5", "0.50").replace("-2,,", "-2,—,"),
        CLEAN.replace("1200,0.5", '"1,2E+03","0,5"'),
        CLEAN.replace("1200,0.5", "\uff11\uff12\uff10\uff10,5E-01"),
        CLEAN.replace("text\n", "text,,\n").replace("false,\n", "false\n"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("Pulls;", "Pulls,").replace("1200;0.5", "1.200;0,5"),
        CLEAN.replace(",", "\t").replace("Pulls\t", "Pulls,"),
    ],
)
def test_every_way_of_saving_gives_the_same_entries(tmp_path, saved):
    assert read(tmp_path, saved)["gear"] == {key: {"id": key, **entry} for key, entry in ENTRIES.items()}


def test_ids_come_from_a_column_where_there_is_one_and_names_stay_text(tmp_path):
    found = read(tmp_path, 'ID,Name,Aliases\nrope,Hemp rope,"cord, line"\n,007,\n,1.50,', "Magic Items.CSV")
    assert {key: entry["name"] for key, entry in found["magic_items"].items()} == {
        "rope": "Hemp rope",
        "007": "007",
        "1-50": "1.50",
    }
    assert found["magic_items"]["rope"]["aliases"] == ["cord", "line"]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("name\nRope\nÉpée".encode("cp1252"), "gear.csv:3:1: this is not UTF-8 text; save it as “CSV UTF-8”"),
        ("name\nRope".encode("utf-16"), "not UTF-8"),
        ("name\nRope".encode("utf-16-le"), "not UTF-8"),
        ("item,cost\nRope,1", "no column is headed `name`"),
        ("", "no column is headed `name`"),
        ("name,Cost,cost\nRope,1,2", "row 1, column C: two columns are headed 'cost'"),
        ("name,text\nRope,Long, thin", "row 2, column C: 'thin' is in a column with no heading"),
        ("name,cost\nRope,1\n,2", "row 3, column A (name): this row has no name"),
        ("name\nRope\n\nROPE", "row 4, column A (name): row 2 has the id 'rope' too"),
        ('name,text\nRope,"Long\nNet,Wide', "row 2: a cell that starts with a quote must end with one"),
        ("name;Cost\nBell;1.200", "row 2, column B (Cost): '1.200' may be 1200 or 1.2"),
        ('name,levels\nBell,"1,2"', "'1,2' may be a number or a list; write 1.2 or 1, 2"),
        ("name,bonus\nRope,#NAME?", "row 2, column B (bonus): #NAME? is a formula that failed"),
        ("name,cost\nRope,1\nTotal,1", "row 3, column A (name): this looks like a row of totals"),
        ('name,text,status\nRope,"a\nb",\nNet,,new', "gear.csv:4:3: row 3, column C (status): 'status' should be"),
        ("name,text\nRope,{cots}", "row 2, column B (text): {cots}, in the text of 'rope', names no value"),
        ("name\n" + "x" * 5_000_000, "over the limit of 5,000,000 bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_ambiguous_or_wrong_is_named(tmp_path, saved, message):
    with pytest.raises(D6srdError) as caught:
        read(tmp_path, saved)
    assert message in str(caught.value)


def test_house_rules_edit_links_and_the_json_reach_a_spreadsheet(d6srd, tmp_path):
    folder = marsh(tmp_path, {"ours.yaml": "marsh: {items: {Sling: {cost: 7}, boat-hook: {weight: null}}}"})
    site = Site(d6srd, folder, "--house-rules", "ours.yaml")
    items = site.json("api/v1/marsh.json")["rules"]["items"]
    assert (items["sling"]["cost"], items["sling"]["status"], items["boat-hook"]["weight"]) == (7, "house", 1)
    assert "https://github.com/a/marsh/edit/main/data/items.csv#L3" in site.page("items").xpath("//a/@href")


def test_diff_reports_a_changed_cell_and_not_another_way_of_saving(d6srd, tmp_path):
    folder = committed(marsh(tmp_path))
    resaved = FILES["data/items.csv"].replace(",", ";").replace("Pulls;", "Pulls,").replace("0.", "0,")
    write_files(folder, {"data/items.csv": "\ufeff" + resaved})
    edit(folder / "data/items.csv", "1200", "900")
    report = d6srd("diff", "HEAD", "--json", cwd=folder).stdout
    (change,) = json.loads(report)["changes"]
    assert "marsh-cards-items" in report
    assert (change["old"], change["new"], change["name"]) == (1200, 900, "Éclair knot")


def test_a_workbook_or_a_stray_spreadsheet_is_reported(d6srd, tmp_path):
    output = d6srd("check", cwd=marsh(tmp_path, {"data/old/spells.csv": "name", "data/new/a.xlsx": "PK"})).output
    assert "spells.csv:1:1: nothing reads this file; a spreadsheet is a collection" in output
    assert "a.xlsx:1:1: nothing reads this file; save each sheet beside it as “CSV UTF-8”" in output


NOTES = {
    "data/system/collections.yaml": None,
    "data/playtests.csv": "date,players\nMay,4",
    "data/monsters.csv": "id,name\neel,Old eel\nimp,Imp",
    "data/testers.csv": "name,status\nAnn,invited",
    "data/version.csv": "name\nFirst draft",
}


def test_spreadsheets_that_are_no_collections_stop_only_the_pages_that_need_them(d6srd, tmp_path):
    folder = marsh(tmp_path, NOTES)
    built = d6srd("build", "--no-pdf", cwd=folder)
    assert built.exit_code == 0, built.output
    assert built.output.count("this spreadsheet is left out") == 4
    rules = json.loads((folder / "site/api/v1/marsh.json").read_bytes())["rules"]
    assert [each["name"] for each in rules["monsters"].values()] == ["Bog hound", "Giant eel"]
    assert (len(rules["items"]), rules["version"], "testers" in rules) == (3, "1", False)
    write_files(folder, {"content/testers.md": "# Testers\n\n{{ table(rules.testers) }}"})
    built = d6srd("build", "--no-pdf", cwd=folder)
    assert built.exit_code == 2 and "row 2, column B (status)" in built.output


def test_house_rules_open_beside_a_spreadsheet_of_notes(tmp_path):
    files = {"d6srd.yaml": "title: Ours\nextends: d6lite\n", "data/snacks.csv": "who,what\nAnn,Tea"}
    project = Project.open(write_files(tmp_path, files))
    assert "no column is headed `name`" in project.unread_data()[0].message
