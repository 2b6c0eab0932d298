"""“Edit this rule” and “Edit this page”."""

from dataclasses import replace

from lxml import html

from d6srd.games import BUILT_IN
from d6srd.pages.page import Page
from d6srd.project import Project
from d6srd.site.postprocess.edit_links import EditLinks
from tests.small_game import small_project, write_files

REMOTE = {".git/config": '[remote "origin"]\n\turl = git@github.com:Ann/games.git\n'}
EDIT = "https://github.com/Ann/games/edit/main"


def pencils(page):
    return {link.get("aria-label"): link.get("href") for link in page.xpath("//a[@class='edit-rule']")}


def test_each_rule_and_table_row_leads_to_its_line(d6srd, tmp_path):
    folder = small_project(write_files(tmp_path, REMOTE) / "my games")
    assert d6srd("build", "--no-pdf", cwd=folder).exit_code == 0
    page, data = html.parse(folder / "site/play/index.html"), f"{EDIT}/my%20games/moths/data/game.yaml"
    assert pencils(page) == {
        "Edit this rule: Dying": f"{data}#L6",
        "Edit this rule: Candle": f"{data}#L8",
        "Edit this rule: Torch": f"{data}#L9",
        "Edit this rule: Wax": f"{data}#L11",
    }
    assert page.xpath("//li[@id='source-moths-rules.dying']//@href") == [f"{data}#L6", f"{data}#L4"]  # and its value
    assert set(page.xpath("//details[contains(@class, 'edit-sources')]//@href")) > set(pencils(page).values())
    assert page.xpath("//a[.='Edit this page']/@href") == [f"{EDIT}/my%20games/moths/content/play.md"]
    assert EDIT not in (folder / "site/license/index.html").read_text("utf-8")  # an inherited page


def with_links(project, source, body):
    page = Page("play.md", project.root / source, None, {}, "")
    return html.fromstring("".join(EditLinks(project, {}).added_to(body, page)))


def test_with_no_repository_and_no_way_to_contribute_readers_see_no_file_names(tmp_path):
    project, body = Project.open(small_project(tmp_path)), '<p><b data-rule="moths/lamps.torch">Torch</b></p>'
    assert with_links(project, "content/play.md", body).text_content() == "Torch"
    preview = with_links(replace(project, preview=True), "content/play.md", body)
    (target,) = pencils(preview).values()
    assert preview.get_element_by_id(target.removeprefix("#")).text_content() == "Torch data/game.yaml:9"
    assert preview.text_content().endswith("Source of this page: content/play.md")


def test_a_group_edits_its_house_rules_and_never_what_it_inherits(tmp_path):
    files = {
        "d6srd.yaml": "title: Ours\nextends: d6lite\nhouse_rules: ours.yaml",
        "ours.yaml": "d6lite:\n  die_sides: 97",
    }
    project = Project.open(write_files(tmp_path, files | REMOTE))
    homes = "\n".join(f'<b data-rule="d6lite/{reference}">x</b>' for reference in project.game("d6lite").rules.entries)
    page = with_links(project, project.content["d6lite/index.md"], homes)
    assert set(page.xpath("//@href")) == {f"{EDIT}/ours.yaml#L2"}


def test_every_entry_of_the_srd_has_its_pencil(site, srd):
    for game_id in BUILT_IN:
        pages = (file.read_text("utf-8") for file in (site / game_id).rglob("index.html"))
        assert sum(page.count('class="edit-rule"') for page in pages) == len(srd.game(game_id).rules.entries)
