"""api/v1/: each game's JSON against its schema, and the editors' schemas against real files."""

import json
from urllib.parse import unquote, urljoin, urlsplit

import pytest
import yaml
from jsonschema import Draft202012Validator

from d6srd.games import BUILT_IN
from d6srd.games.game import data_files
from d6srd.loading import read
from d6srd.project import Project
from d6srd.site.data.api import api_files
from d6srd.site.data.schemas import editor_schemas
from tests.fixtures import ROOT
from tests.small_game import FILES, small_project


def errors(schema, data):
    Draft202012Validator.check_schema(schema)
    return [f"{error.json_path}: {error.message}" for error in Draft202012Validator(schema).iter_errors(data)]


def published(site, name):
    return json.loads((site / "api/v1" / name).read_bytes())


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_a_game_fits_its_schema_and_holds_everything(site, srd, game_id):
    data, game = published(site, f"{game_id}.json"), srd.game(game_id)
    assert errors(published(site, data["$schema"]), data) == []
    assert {key: each["status"] for key, each in data["entries"].items()} == {
        key: each.status for key, each in game.rules.entries.items()
    }
    assert all(
        data["rules"][each["collection"]][each["id"]]["name"] == each["name"] for each in data["entries"].values()
    )
    assert [each["id"] for each in data["enemies"]] == [file.stem for file in data_files(game.folder / "enemies")]
    assert data["source"]["author"] in data["credit_line"]


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_every_url_leads_to_its_page_and_anchor(site, srd, game_id):
    data, root = published(site, f"{game_id}.json"), srd.settings.site_url or "https://example.org/srd/"
    for each in (data, *data["entries"].values(), *data["characters"], *data["enemies"]):
        url = urlsplit(urljoin(f"{root}api/v1/{game_id}.json", each["url"]).removeprefix(root))
        page = (site / url.path / "index.html").read_text("utf-8")
        assert not url.fragment or f'id="{unquote(url.fragment)}"' in page


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_a_ready_made_character_is_a_file_that_d6srd_reads(site, d6srd, tmp_path, game_id):
    character = published(site, f"{game_id}.json")["characters"][-1]
    (tmp_path / "hero.json").write_text(json.dumps(character["file"]))
    verdict = json.loads(d6srd("character", "check", tmp_path / "hero.json", "--json", cwd=ROOT).stdout)
    assert verdict["legal"]
    assert verdict.items() >= character["figures"].items()


def test_an_authors_own_game_with_house_rules(tmp_path):
    folder = small_project(tmp_path, {"ours.yaml": "moths: {lives: 9}"})
    files = dict(api_files(Project.open(folder, [folder / "ours.yaml"]), {}, {}))
    data, schema = (json.loads(files[f"api/v1/moths{ending}"]) for ending in (".json", ".schema.json"))
    assert errors(schema, data) == []
    assert (data["version"], data["source"]["license"], data["rules"]["lamps"]["torch"]["glow"]) == (
        "1.10",
        "CC0-1.0",
        5,
    )
    assert (data["rules"]["rules"]["dying"]["text"], data["entries"]["rules.dying"]["status"]) == (
        "A moth has 9 lives.",
        "house",
    )
    data["entries"]["rules.dying"]["status"] = "official"
    assert len(errors(schema, data)) == 1


def test_editors_find_a_schema_for_every_file_and_no_fault_in_any(site, srd):
    wiring = json.loads((ROOT / ".vscode/settings.json").read_text())["yaml.schemas"]
    files = [ROOT / "d6srd.yaml", *(file for folder in srd.data_folders.values() for file in folder.rglob("*.yaml"))]
    validators = {
        pattern: Draft202012Validator(json.loads((site / name.removeprefix("./site/")).read_bytes()))
        for name, pattern in wiring.items()
    }
    for file in files:
        (validator,) = [validator for pattern, validator in validators.items() if file.match(pattern)]
        assert [error.message for error in validator.iter_errors(read(file).data)] == [], file


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("house-rules", "green: {weapons: {shotgun: {damage: 3d6}, bow: null}}", "green: {weapons: {bow: {dmg: 1}}}"),
        ("house-rules", "d6lite: {options: {ties: reroll}}", "d6lite: {options: {ties: coin}}"),
        ("green-data", "weapons: {whip: {name: Whip, damage: 1d6}}", "weapons: {whip: {name: Whip}}"),
        ("d6lite-character", "{game: d6lite, name: 1984, gear: Rope}", "{game: d6lite, name: Mara, skils: {}}"),
        ("house-rules", "green: {system: {character: {fields: {age: {most: 9}}}}}", "green: {system: {charater: {}}}"),
        ("system", "rolls: {test: {name: Test, dice: 2d6}}", "rolls: {test: {name: Test, die: 2d6}}"),
        ("d6srd", "{title: Ours, house_rules: ours.yaml}", "{title: Ours, house-rule: ours.yaml}"),
    ],
)
def test_an_editor_tells_right_from_wrong(site, name, right, wrong):
    validator = Draft202012Validator(published(site, f"schemas/{name}.json"))
    assert (validator.is_valid(yaml.safe_load(right)), validator.is_valid(yaml.safe_load(wrong))) == (True, False)


def test_an_editor_knows_the_entries_of_an_authors_own_game(tmp_path):
    schema, text = dict(editor_schemas(Project.open(small_project(tmp_path))))["data"], FILES["data/game.yaml"]
    assert errors(schema, yaml.safe_load(text)) == []
    assert len(errors(schema, yaml.safe_load(text.replace("glow: 5", "status: official")))) == 1
