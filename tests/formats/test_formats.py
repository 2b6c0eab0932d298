"""Files as users have stored them. A sample is never edited: a release that changes a format adds a folder."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from lxml import html
from playwright.sync_api import expect

from d6srd.cli import main
from d6srd.project import Project
from tests.browser.builder.driving import Builder
from tests.browser.fight.fighting import Fight
from tests.browser.serving import serving
from tests.fixtures import FROZEN
from tests.translating.po_files import read

SAMPLES = Path(__file__).parent / "1"
MOTH_POST = SAMPLES.with_name("2") / "own"
PELL = json.loads((MOTH_POST / "data/characters/pell.json").read_bytes())
INCH, MM = 72, 72 / 25.4

ZANETA = {"cp_spent": 4 + 2 + 1, "cp_budget": 7 + 2, "fight_rank": 4, "initiative": 1 + 1 + 1}
NOEL = {"hit_points": 18 + 18 + 2, "psychic_points": 18 + 19, "xp_spent": 9 + 7 + 12 + 10, "penalty": -1}
CREATURES = {
    "d6lite-character.yaml": ZANETA,
    "d6lite-export.json": ZANETA,
    "d6lite-enemy.yaml": {"fight_rank": 4, "capacity": 5},
    "green-character.yaml": NOEL,
    "green-export.json": NOEL,
    "green-enemy.yaml": {"attack": "3d6+1, Wild Die", "damage": "1d6-1", "wound_boxes": []},
    "green-obstacle.yaml": {"roll": "Might with Climbing", "difficulty": "Moderate (14)"},
}


@pytest.mark.parametrize(("name", "figures"), CREATURES.items())
def test_a_character_or_enemy(d6srd, frozen, name, figures):
    verdict = json.loads(d6srd("character", "check", SAMPLES / name, "--json").stdout)
    assert verdict == verdict | figures | {"legal": True}
    _, file = frozen.read_creature(SAMPLES / name)
    assert file.creature.as_written() == yaml.safe_load((SAMPLES / name).read_bytes())


def test_house_rules():
    games = Project.open(FROZEN, [SAMPLES / "house-rules.yaml"]).games
    lite, green = games["d6lite"].rules, games["green"].rules
    assert (lite.starting_cp, lite.rank_costs[6], lite.rank_costs[7], lite.options.ties) == (8, 4, 9, "reroll")
    assert green.options.model_dump() == {
        "ties": "attacker",
        "meeting_succeeds": False,
        "wound_penalties": (0, 0, -2, -4),
        "wild_die": "extra",
        "critical": "automatic",
    }
    assert (green.difficulties["moderate"].target, str(green.weapons["shotgun"].damage)) == (13, "3d6")
    assert ("maul" in green.weapons, green.weapons["hockey-stick"].skill) == (False, "melee-large")


@pytest.mark.parametrize(
    ("project", "page", "words"),
    [
        ("own", "rules/playing", ["has 3 lives, and a torch adds +5", "A full moon.", "It burns.", "glows more"]),
        ("house", "house-rules", ["<strong>37</strong>", "Sleepless"]),
    ],
)
def test_a_project(d6srd, tmp_path, project, page, words):
    result = d6srd("build", SAMPLES / project, "--no-pdf", "--site-dir", tmp_path / "site")
    assert result.exit_code == 0, result.stderr
    built = (tmp_path / "site" / page / "index.html").read_text("utf-8")
    assert [each for each in words if each not in built] == []


def test_a_translation(d6srd, tmp_path):
    """Its messages must go on being the ones that we ask for, or every translator's work would be outdated."""
    project = shutil.copytree(SAMPLES.with_name("2") / "translated", tmp_path / "translated")
    result = d6srd("build", project, "--no-pdf", "--strict")
    assert result.exit_code == 0, result.stderr
    page = html.fromstring((project / "site/pl/play/index.html").read_text("utf-8"))
    shown = " ".join(page.text_content().split())
    expected = [
        "Ćma ma 3 życia.",
        "Leć 3 godziny, potem odpocznij 12 minut.",
        "Rzuć 2d6",
        "blisko",
        "Ola Nowak, Jan Kos",
    ]
    assert [each for each in expected if each not in shown] == []
    assert page.xpath("//article//*[@lang='en']/text()") == ["Never land."]
    rules = json.loads((project / "site/pl/api/v1/moths.json").read_bytes())["rules"]
    assert (rules["lamps"]["candle"]["terms"], rules["rules"]["dying"]["aliases"][0]) == (["Świeca", "świecy"], "zgon")
    assert "lampa/lampy/lamp" in (project / "site/pl/moths/tables/builder.js").read_text("utf-8")

    def work():
        po = read(project / "locales/pl.po")
        return {(each.context, each.id, each.string, each.fuzzy) for each in (*po, *po.obsolete.values()) if each.id}

    before = work()
    assert "; 1 outdated." in d6srd("translate", "pl", project).stdout
    assert before <= work()


@pytest.fixture(scope="module")
def moth_post(tmp_path_factory):
    """The built site of an author's game: a system, a spreadsheet, a character as JSON and a book's settings."""
    site = tmp_path_factory.mktemp("moth-post")
    result = CliRunner().invoke(main, ["build", str(MOTH_POST), "--no-pdf", "--strict", "--site-dir", str(site)])
    assert result.exit_code == 0, result.stderr
    return site


def test_a_system_and_a_character_as_json(d6srd):
    file = MOTH_POST / "data/characters/pell.json"
    verdict = json.loads(d6srd("character", "check", file, "--json", cwd=MOTH_POST).stdout)
    assert verdict == verdict | {"legal": True, "vigour": 2 + 2 + 1, "letters": 2 + 4}
    assert Project.open(MOTH_POST).read_creature(file)[1].creature.as_written() == PELL
    odds = d6srd("odds", "moths", "flight", "--gift", 2, "--route", "street", "--json", cwd=MOTH_POST)
    assert json.loads(odds.stdout)["outcomes"]["delivered"] == pytest.approx(3 * 0.4**2 * 0.6 + 0.4**3)


def test_a_spreadsheet_random_tables_and_passages(moth_post):
    satchels = json.loads((moth_post / "api/v1/moths.json").read_bytes())["rules"]["satchels"]
    assert {key: (each["holds"], each["weight"], each["text"]) for key, each in satchels.items()} == {
        "thimble": (1, 0.5, "Light; and snug."),
        "acorn-cup": (2, 1, "Rattles."),
        "matchbox": (4, 2.5, "Smells of sulphur."),
    }
    shown = " ".join(html.parse(moth_post / "flying/index.html").getroot().text_content().split())
    expected = ["It hides you", "costs 4 Nectar", "Rank 3 6 Nectar", "holds 4 letters", "2.5 g", "1–4 Still air"]
    assert [each for each in expected if each not in shown] == []


@pytest.mark.slow
def test_a_books_settings(d6srd, tmp_path):
    result = d6srd("build", MOTH_POST, "--strict", "--site-dir", tmp_path)
    assert result.exit_code == 0, result.stderr
    a5, bleed = (148 * MM, 210 * MM), 2 * 0.125 * INCH
    for name, size in {
        "rulebook-a5": a5,
        "rulebook-6x9": (6 * INCH, 9 * INCH),
        "booklet-a5": (2 * a5[0], a5[1]),
        "cover-6x9": (12 * INCH + 7 * MM + bleed, 9 * INCH + bleed),
    }.items():
        with closing(pypdfium2.PdfDocument(tmp_path / f"downloads/moths-{name}.pdf")) as pdf:
            assert pdf[0].get_size() == pytest.approx(size, abs=3), name
    assert not (tmp_path / "downloads/moths-rulebook-a4.pdf").exists()


@pytest.mark.slow
def test_what_a_browser_stored_backed_up_and_shared(browser, moth_post):
    """What the first release's builder stored is opened in tests/browser/builder/test_storage.py."""
    sample = json.loads(MOTH_POST.with_name("own-browser.json").read_bytes())
    with serving(moth_post) as url, browser.new_context(base_url=url, service_workers="block") as context:
        context.clock.set_fixed_time("2027-01-03T12:00:00Z")  # a deleted character is not kept for ever
        fight = Fight(page := context.new_page(), url="moths/fight/")
        fight.store(sample["storage"])
        assert fight.when() == ("Round 1", "Turn: Belfry bat")
        assert fight.cards() == {"Pell": "Singes 2 of 5 Has acted", "Belfry bat": "Singes 2 of 4"}

        builder = Builder(page, url="moths/builder/")
        builder.link("Pell").click()
        assert builder.export() == PELL
        builder.open("Build")
        builder.open("Tongues")
        expect(page.get_by_label("New entry")).to_have_value("Beetl")
        builder.leave()
        builder.unfold("Recently deleted")
        builder.tap("Restore")
        assert {each["name"] for each in builder.stored()} == {"Pell", "Tiffin"}

        page.evaluate("localStorage.clear()")
        Builder(page, url="moths/builder/").bring(sample["backup"])
        assert builder.stored() == [PELL]
        page.evaluate("localStorage.clear()")
        assert Builder(page, url=sample["link"]).export() == PELL
