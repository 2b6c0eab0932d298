"""A collection that declares its fields."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.fixtures import edit
from tests.marsh import FILES, Site, marsh

MONSTERS, ITEMS, SYSTEM = "data/monsters.yaml", "data/items.csv", "data/system/collections.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (MONSTERS, "hp: 4", "hp: five", "'hp' should be a whole number, not 'five'"),
        (MONSTERS, "hp: 4", "hp: 61", "HP is 61, and can't be more than 60"),
        (MONSTERS, "carries:", "caries:", "unknown key 'caries'; did you mean 'carries'?"),
        (MONSTERS, "sling,", "slnig,", "there is no 'slnig' to choose for Carries; did you mean 'Sling'?"),
        (MONSTERS, "reach: 1", "raech: 1", "unknown key 'raech'; did you mean 'reach'?"),
        (MONSTERS, "{reach}", "{raech}", "{raech}, in the text of 'bite', names no value; did you mean 'reach'?"),
        (ITEMS, ",1200,", ",five,", "row 3, column C (Cost): 'cost' should be a whole number, not 'five'"),
        (ITEMS, ",1200,", ",,", "row 3, column C (Cost): 'cost' is missing"),
        (ITEMS, ",1200,", ",-1,", "row 3, column C (Cost): Cost is -1, and can't be less than 0"),
        (ITEMS, ",0.5,", ",TRUE,", "row 3, column D (Weight): 'weight' should be a number"),
        (ITEMS, "relic", "relik", "row 3, column B (Kind): there is no 'relik' to choose for Kind"),
        (ITEMS, "1d6", "1x", "row 2, column E (Damage): '1x'"),
        (ITEMS, "Damage", "Dammage", "row 1, column E (Dammage): unknown key 'dammage'; did you mean 'damage'?"),
        (SYSTEM, "  monsters:", "  monstres:", "the data has no collection 'monstres'; did you mean 'monsters'?"),
        (SYSTEM, "of: items", "of: itmes", "did you mean 'items'?"),
        (SYSTEM, "{cost} sp", "{cots} sp", "did you mean 'cost'?"),
        (
            SYSTEM,
            "  monsters:",
            "  rules: {fields: {x: {name: X, type: flag}}}\n  monsters:",
            "keys of 'rules' are fixed",
        ),
        (SYSTEM, "      hp:", "      text:", "every entry has 'text'"),
    ],
)
def test_a_fault_is_named_with_its_line(d6srd, tmp_path, file, old, new, message):
    line = edit((folder := marsh(tmp_path)) / file, old, new)
    result = d6srd("build", "--no-pdf", cwd=folder)
    (found,) = [each for each in result.output.splitlines() if message in each]
    assert result.exit_code == 2
    assert found.startswith(f"{file}:{line}:")


def test_check_names_a_wrong_value_and_a_misspelt_key_together(d6srd, tmp_path):
    items = FILES[ITEMS].replace(",4,", ",five,").replace("Damage", "dammage")
    result = d6srd("check", cwd=marsh(tmp_path, {ITEMS: items}))
    assert result.exit_code == 1
    assert [line.split(":")[1] for line in result.output.splitlines() if line.startswith(ITEMS)] == ["1", "2"]


@pytest.mark.parametrize(
    ("ours", "message"),
    [
        ("items: {sling: {cost: five}}", "'cost' should be a whole number"),
        ("items: {sling: {dammage: d6}}", "unknown key 'dammage'; did you mean 'damage'?"),
        ("items: {sling: null}", "there is no 'sling' to choose for Carries"),
    ],
)
def test_house_rules_are_held_to_the_fields(d6srd, tmp_path, ours, message):
    result = d6srd("build", "--house-rules", "ours.yaml", cwd=marsh(tmp_path, {"ours.yaml": f"marsh:\n  {ours}"}))
    assert [each.split(":")[:2] for each in result.output.splitlines() if message in each] == [["ours.yaml", "2"]]


def test_values_are_read_by_their_type_and_editors_are_offered_them(d6srd, tmp_path):
    site = Site(d6srd, marsh(tmp_path))
    assert site.rows("items") == [
        ["Name", "Kind", "Cost", "Weight", "Damage", "Description"],
        ["Boat hook", "Weapon", "4 sp", "2", "1d6", "Pulls, and prods."],
        ["Éclair knot", "Relic", "1200 sp", "0.5", "—", "Costs 1200."],
        ["Sling", "Weapon", "1 sp", "0.1", "1d4+1d6", "—"],
    ]
    data = site.json("api/v1/marsh.json")
    assert data["rules"]["monsters"]["hound"]["carries"] == ["sling", "boat-hook"]
    assert list(Draft202012Validator(site.json("api/v1/marsh.schema.json")).iter_errors(data)) == []

    def faults(schema, text):
        validator = Draft202012Validator(site.json(f"api/v1/schemas/{schema}.json"))
        return [list(error.path) for error in validator.iter_errors(yaml.safe_load(text))]

    assert faults("data", FILES[MONSTERS]) == faults("system", FILES[SYSTEM]) == []
    assert faults("data", FILES[MONSTERS].replace("hp: 9", "hp: five")) == [["monsters", "eel", "hp"]]
    assert faults("data", FILES[MONSTERS].replace("reach: 1", "raech: 1")) == [["monsters", "hound", "moves", "bite"]]
    assert faults("house-rules", "marsh: {items: {sling: {cost: 2}}}") == []
    assert faults("house-rules", "marsh: {items: {sling: {cots: 2}}}") != []
    kind = site.json("api/v1/schemas/data.json")["$defs"]["Items"]["properties"]["kind"]
    assert kind["anyOf"][0] == {"enum": ["Weapon", "Relic"]}
