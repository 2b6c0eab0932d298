"""The pages, the pack, the JSON and the schemas that a game's ready-made files get."""

import json
import shutil

import pytest
import yaml
from jsonschema import Draft202012Validator
from lxml import html

from d6srd.loading import read
from d6srd.project import Project
from d6srd.site.data.schemas import editor_schemas
from tests.fixtures import EXAMPLES, ROOT, edit
from tests.pdf.viewing import bookmarks
from tests.small_game import write_files

ODD = """\
name: "*Bo* <i>"
concept: "[x](y) | #1"
playbook: The Purser
stats: {Keel: 1, Lamp: -1, Oar: 0, Bell: 2}
moves: [On credit, Exact change]
gear: ["<script>x</script>", "Rope, long"]
"""


def article(site, url):
    return html.fromstring((site / url / "index.html").read_text("utf-8")).find(".//article")


def stats(element):
    return {row[0].text_content(): row[1].text_content() for row in element.xpath(".//dl/div")}


@pytest.fixture
def ferry(tmp_path):
    return shutil.copytree(EXAMPLES / "night-ferry", tmp_path / "ferry", ignore=shutil.ignore_patterns("site"))


def test_an_authors_characters_and_enemies_get_pages_sheets_a_pack_and_json(d6srd, ferry):
    write_files(ferry, {"data/characters/odd one.yaml": ODD})
    result = d6srd("build", "--strict", cwd=ferry)
    assert result.exit_code == 0, result.output
    site, dov = ferry / "site", article(ferry / "site", "night-ferry/characters/dov")
    tools = {f"night-ferry/{tool}/" for tool in ("builder", "dice", "fight")}
    assert tools <= set(article(site, "").xpath(".//a/@href"))
    scores = {"Keel": "1", "Lamp": "−1", "Oar": "2", "Bell": "0", "Warmth": "6"}
    assert stats(dov).items() >= scores.items()
    assert "Thick hide — You can bear 1 more Chill." in dov.text_content()
    assert "The boy in the bow — I promised to find his mother; Strained" in dov.text_content()
    assert {"../../crew/#thick-hide", "../../../downloads/night-ferry-character-dov-a4.pdf"} <= set(
        dov.xpath(".//@href")
    )
    odd = article(site, "night-ferry/characters/odd-one")
    assert (odd.findtext("h1"), stats(odd)["Gear"]) == ("*Bo* <i>", "<script>x</script>; Rope, long")
    assert stats(article(site, "night-ferry/enemies").xpath(".//*[@class='statblock']")[0])["Hold"] == "3"
    pack = [title.partition(":")[0] for title in bookmarks(site / "downloads/night-ferry-pack-letter.pdf")]
    assert pack == ["Dov Ashby", "Marit Oyle", "*Bo* <i>", "The standing fog, The stowaway"]

    data = json.loads((site / "api/v1/night-ferry.json").read_bytes())
    Draft202012Validator(json.loads((site / "api/v1/night-ferry.schema.json").read_bytes())).validate(data)
    assert data["characters"][0]["figures"] == {"warmth": 6, "fading": False}
    assert (data["enemies"][0]["file"]["hold"], data["enemies"][0]["url"]) == (2, "../../night-ferry/enemies/#fog")


def test_a_page_that_shows_the_enemies_takes_the_place_of_ours(d6srd, ferry):
    page = "---\nshows: enemies\n---\n# Passengers\n{% for it in enemies() %}\n{{ creature_block(it) }}\n{% endfor %}"
    write_files(ferry, {"content/passengers.md": page})
    assert d6srd("build", "--strict", "--no-pdf", cwd=ferry).exit_code == 0
    assert not (ferry / "site/night-ferry/enemies").exists()
    assert stats(article(ferry / "site", "passengers"))["Wants"] == "To go back to the near bank"


def test_the_json_leads_to_a_files_own_page_and_not_to_a_namesakes(d6srd, ferry):
    def urls():
        assert d6srd("build", "--no-pdf", cwd=ferry).exit_code == 0
        data = json.loads((ferry / "site/api/v1/night-ferry.json").read_bytes())
        return [data[kind][0]["url"].removeprefix("../../night-ferry/") for kind in ("characters", "enemies")]

    (ferry / "data/enemies/fog.yaml").rename(ferry / "data/enemies/dov.yaml")
    files = {
        "data/birds.yaml": "birds: {dov: {name: Dov}}",
        "content/night-ferry/birds/each.md": "---\nfor_each: rules.birds\n---\n# {{ item.name }}",
        "content/night-ferry/foes/each.md": "---\nfor_each: enemies()\nshows: enemies\n---\n# {{ item.name }}",
    }
    write_files(ferry, files)
    assert urls() == ["characters/dov/", "foes/dov/"]
    write_files(ferry, {"content/night-ferry/cast.md": "---\nshows: characters\n---\n# Cast"})
    assert urls() == ["cast/", "foes/dov/"]


@pytest.mark.parametrize("game", ["night-ferry", "rooftops", "saltdelve", "starter"])
def test_an_editor_has_a_schema_for_each_file_and_finds_no_fault(d6srd, tmp_path, game):
    d6srd("new", started := tmp_path / game)
    folder = started if game == "starter" else EXAMPLES / game
    schemas = dict(editor_schemas(Project.open(folder)))
    wiring = json.loads((started / ".vscode/settings.json").read_text())["yaml.schemas"]
    for file in folder.glob("data/**/*.yaml"):
        [name] = [(ROOT / name).stem for name, pattern in wiring.items() if file.match(pattern)]
        assert [error.message for error in Draft202012Validator(schemas[name]).iter_errors(read(file).data)] == [], file


def test_an_editor_offers_names_and_marks_a_misspelt_field():
    schema = dict(editor_schemas(Project.open(EXAMPLES / "night-ferry")))["night-ferry-character"]
    assert "Thick hide" in schema["properties"]["moves"]["items"]["anyOf"][0]["enum"]
    assert list(schema["properties"]["stats"]["properties"]) == ["Keel", "Lamp", "Oar", "Bell"]
    assert not Draft202012Validator(schema).is_valid(yaml.safe_load("{name: Bo, playbok: The Pilot}"))


def test_a_file_among_the_enemies_need_not_say_that_it_is_one(d6srd, ferry):
    file = ferry / "data/enemies/stowaway.yaml"
    before = d6srd("character", "check", file, "--json", cwd=ferry).stdout
    edit(file, "kind: enemy\n", "")
    assert d6srd("character", "check", file, "--json", cwd=ferry).stdout == before != ""
    assert {each.id: each.creature.kind for each in Project.open(ferry).playable("night-ferry").enemies} == {
        "fog": "obstacle",
        "stowaway": "enemy",
    }
