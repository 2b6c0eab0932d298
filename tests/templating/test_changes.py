"""The macros that list errata and house rules."""

from lxml import html

from d6srd.project import Project
from d6srd.templating import Templates
from tests.fixtures import FROZEN
from tests.small_game import small_project, write_files

ERRATA = """\
errata:
- {about: candle, version: "1.9", text: It glows <less>.}
- {about: lantern, version: 1.10, text: It was never in the game., fingerprint: removed}
- {about: dying, version: 1.10, text: One more life.}
"""
HOUSE_RULES = """\
moths:
  lives: 9
  lamps:
    candle: {glow: -1, text: "It takes {glow}."}
    torch: null
    neon: {name: "Neon | *sign*", glow: 8}
"""


def built_page(d6srd, folder, *options):
    result = d6srd("build", "--no-pdf", *options, cwd=folder)
    assert result.exit_code == 0, result.stderr
    return html.parse(folder / "site/list/index.html").find(".//article")


def test_errata_are_listed_by_version_with_the_latest_first(d6srd, tmp_path):
    folder = small_project(tmp_path, {"data/errata.yaml": ERRATA, "content/list.md": "# List\n\n{{ errata() }}"})
    page = built_page(d6srd, folder)
    assert [each.text_content().rstrip("#") for each in page.xpath("h2 | ul/li")] == [
        "Version 1.10",
        "lantern. It was never in the game.",
        "Dying. One more life.",
        "Version 1.9",
        "Candle. It glows <less>.",
    ]
    assert page.xpath("ul//a/@href") == ["../play/#dying", "../play/#candle"]


def test_house_rules_are_listed_old_and_new(d6srd, tmp_path):
    folder = small_project(tmp_path, {"ours.yaml": HOUSE_RULES, "content/list.md": "# List\n\n{{ house_changes() }}"})
    rows = built_page(d6srd, folder, "--house-rules", "ours.yaml").xpath(".//tbody/tr")
    assert [[" ".join(cell.itertext()) for cell in row] for row in rows] == [
        ["Dying lives", "3", "9"],
        ["Candle glow", "2", "−1"],
        ["Candle text", "Other wording", "It takes −1."],
        ["Torch", "In the game", "Removed"],
        ["Neon | *sign*", "—", "Added"],
    ]


def test_characters_that_house_rules_make_illegal_are_named_with_the_reason(tmp_path):
    project = Project.open(FROZEN, [write_files(tmp_path, {"ours.yaml": "d6lite: {starting_cp: 5}"}) / "ours.yaml"])
    templates = Templates(project, project.game("d6lite"), markdown=True)
    templates.import_macros("macros")
    listed = templates.compile("{{ house_changes() }}", tmp_path / "page.md")({})
    assert "- **Ilse Varga**: these skills cost 6 CP, but the budget is 5.\n- **Nan Ketterly**:" in listed
