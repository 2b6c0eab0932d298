"""A small game in English, Polish and French, through the command and in a browser."""

import json
import shutil

import pytest

from tests.browser.builder.driving import Builder
from tests.browser.conftest import PHONE
from tests.browser.serving import serving
from tests.fixtures import edit
from tests.pdf.viewing import text
from tests.repositories import committed
from tests.translating.po_files import build, fill, page_at, read, translated_game

pytestmark = pytest.mark.slow

RULES = """\
rules:
  dying: {name: Dying, text: "A moth has {lives:life/lives}.", status: ruling, terms: [Dying]}
  dawn: {name: Dawn, text: It ends the night.}
lamps:
  candle: {name: Candle, glow: 2, reach: near, text: Wax., terms: [Candle]}
  torch: {name: Torch, glow: 5, reach: far, text: Pitch., terms: [Torch]}
"""
FILES = {
    "data/system/system.yaml": """\
rolls:
  flight: {name: Flight, dice: d6, outcomes: {success: {name: Safe, when: total >= 6}, failure: {name: Singed}}}
character:
  fields:
    kit: {name: Kit, type: choices, of: lamps}
    spares: {name: Spares, type: choices, of: lamps, repeats: true}
  figures:
    reaching: {name: Reaching, formula: "len([lamp for lamp in kit if lamp.reach == 'far'])"}
  checks:
    bright:
      holds: sum(lamp.glow for lamp in kit) <= 5
      say: "that is {sum(lamp.glow for lamp in kit):spark/sparks}: {kit}"
""",
    "content/play.md": """\
# Play

{{ explain("dying") }}
{{ explain("dawn") }}

## Flying

Fly for {{ count(rules.lives, "hour") }}, then rest 12 minutes. Mind the [candle](rule:candle).

You are safe {{ dice.chance("d6", 6)|percent }} of the time.

A lamp costs 1,500 coins.

Nobody will translate this. <!-- SECRET -->

{{ table(rules.lamps, {"Reach": "reach"}) }}
""",
    "content/words.md": "# Words\n\nSee [flying](play.md#flying).\n\n{{ glossary() }}",
    "content/draft.md": "---\ndraft: true\n---\n# SECRET",
}
FLY = "Fly for {lives:hour/hours}, then rest {n} minutes. Mind the [candle]({link})."
POLISH = {
    "translator-credits": "Ola Nowak <ola@example.invalid>\nJan Kos",
    "Play": "Gra",
    "Flying": "Latanie",
    "Dying": "Śmierć",
    "Candle": "Łuczywo",
    "Torch": "Lucerna",
    "near": "blisko",
    "far": "daleko",
    "A lamp costs {n} coins.": "Cena: {n}.",
    "Reach": "Zasięg",
    "A moth has {lives:life/lives}.": "Ćma ma {lives:życie/życia/żyć}.",
    FLY: "Leć {lives:godzinę/godziny/godzin}, potem odpocznij {n:minutę/minuty/minut}. Uważaj na [świecę]({link}).",
    "You are safe {chance} of the time.": "Szansa: {chance}. {{ 7*7 }} <script>x</script> {% raw %} | `a`",
    "See [flying]({link}).": "Zobacz [latanie]({link}).",
    "that is {sum:spark/sparks}: {kit}": "to {sum:iskra/iskry/iskier}: {kit:plural/forms/for/no/number}",
}


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    return translated_game(tmp_path_factory, RULES, FILES, {"PL": POLISH, "fr": {"Play": "Jouer"}})


@pytest.fixture(scope="module")
def site(translated, tmp_path_factory):
    build(translated, "--site-dir", built := tmp_path_factory.mktemp("site"))
    return built


@pytest.fixture
def project(translated, tmp_path):
    return shutil.copytree(translated, tmp_path / "moths")


def words(page):
    return " ".join(page.find(".//article").text_content().split())


def test_the_po_file_has_words_and_their_places_but_no_rule_and_nothing_private(translated):
    po = read(translated / "locales/fr.po")
    assert po[FLY].locations == [("content/play.md", 8)]
    assert po["A moth has {lives:life/lives}."].locations == [("data/game.yaml", 6)]
    own = " ".join(message.id for message in po if message.id and not message.context)
    assert [word for word in ("12", "rules.", "rule:", "lamp.", "d6", "SECRET", "#") if word in own] == []
    assert str(translated) not in (translated / "locales/fr.po").read_text("utf-8")


def test_each_language_has_its_words_plurals_and_percentages(site):
    english, polish = page_at(site, "play"), page_at(site, "pl/play")
    assert (english.get("lang"), polish.get("lang")) == ("en", "pl")
    assert "Fly for three hours, then rest 12 minutes." in words(english)
    for expected in (
        "Ćma ma 3 życia.",
        "Leć 3 godziny, potem odpocznij 12 minut.",
        "Szansa: 16,7%.",
        "Zasięg",
        "blisko",
        "Cena: 1 500.",
    ):
        assert expected in words(polish)
    assert "16,7\xa0%" in page_at(site, "fr/play").text_content().replace("\u202f", "\xa0")
    assert [term.text_content().split()[0] for term in page_at(site, "pl/words").iter("dt")] == [
        "Lucerna",
        "Łuczywo",
        "Śmierć",
    ]


def test_a_translators_words_stay_text(site):
    polish = page_at(site, "pl/play")
    assert "{{ 7*7 }} <script>x</script> {% raw %} | `a`" in words(polish)
    assert polish.xpath("//article//script") == []


def test_anchors_links_and_statuses_are_the_same_in_every_language(site):
    english, polish = page_at(site, "play"), page_at(site, "pl/play")
    for path in ("//article//*[self::h1 or self::h2 or self::strong]/@id", "//article//@data-status"):
        assert polish.xpath(path) == english.xpath(path) != []
    assert page_at(site, "pl/words").xpath("//a[. = 'latanie']/@href") == ["../play/#flying"]
    alternates = {link.get("hreflang"): link.get("href") for link in polish.xpath("//link[@hreflang]")}
    assert alternates == {"en": "../../play/", "fr": "../../fr/play/", "pl": "../../pl/play/"}


def test_what_is_not_translated_is_marked(site):
    marked = [each.text_content() for each in page_at(site, "pl/play").xpath("//article//p[@lang='en']")]
    assert [each.strip() for each in marked] == ["It ends the night.", "Nobody will translate this."]
    assert page_at(site, "play").xpath("//*[contains(@class, 'untranslated')]") == []


def test_a_sheet_and_a_book_say_that_some_of_their_words_are_in_the_original(site):
    for name in ("sheet", "rulebook"):
        assert "nie są jeszcze przetłumaczone" in " ".join(text(site / f"pl/downloads/moths-{name}-a4.pdf").split())
        assert "translated" not in text(site / f"downloads/moths-{name}-a4.pdf")


def test_translators_are_credited_and_the_translation_is_named_as_a_change(site):
    book = text(site / "pl/downloads/moths-rulebook-a4.pdf")
    sheet = text(site / "pl/downloads/moths-sheet-a4.pdf")
    data = json.loads((site / "pl/api/v1/moths.json").read_bytes())
    footer = page_at(site, "pl/play").xpath("string(//footer)")
    for shown in (book, sheet, footer, words(page_at(site, "pl/license")), data["credit_line"]):
        assert "Ola Nowak, Jan Kos" in " ".join(shown.split())
        assert "example.invalid" not in shown
    assert ("Ćma ma 3 życia." in book, data["credits"][-1]["changes"] != "") == (True, True)
    assert (data["rules"]["lamps"]["torch"]["name"], data["rules"]["lamps"]["torch"]["reach"]) == ("Lucerna", "far")
    assert "Nowak" not in page_at(site, "play").text_content()


def test_offline_use_saves_one_language(site):
    assert "pl/" not in (site / "service-worker.js").read_text("utf-8")
    assert (site / "pl/service-worker.js").exists()


def test_a_number_reaches_every_language_and_new_words_outdate_their_translation(d6srd, project):
    committed(project)
    edit(project / "data/game.yaml", "lives: 3", "lives: 5")
    edit(project / "content/play.md", "rest 12", "rest 22")
    edit(project / "content/words.md", "See [flying]", "Never see [flying]")
    assert d6srd("build", "--no-pdf", "--strict", cwd=project).exit_code == 0
    assert "Leć 5 godzin, potem odpocznij 22 minuty." in words(page_at(project / "site", "pl/play"))
    assert "Never see flying." in page_at(project / "site", "pl/words").xpath("string(//p[@lang='en'])")
    assert json.loads(d6srd("diff", "HEAD", "--json", cwd=project).stdout)["outdated_translations"] == {
        "pl": ["See [flying]({link})."]
    }
    assert "; 1 outdated." in d6srd("check", cwd=project).stderr

    assert d6srd("translate", "pl", cwd=project).exit_code == 0
    po = read(project / "locales/pl.po")
    assert (po["Never see [flying]({link})."].string, po["Never see [flying]({link})."].fuzzy) == (
        "Zobacz [latanie]({link}).",
        True,
    )
    assert all(po[original].string == polish for original, polish in POLISH.items() if original in po)
    before = (project / "locales/pl.po").read_bytes()
    d6srd("translate", "pl", cwd=project)
    assert (project / "locales/pl.po").read_bytes() == before


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        ("Leć 9 godzin, {n}. [a]({link})", "it drops {lives}"),
        ("{lives} {n} {rules.lives} [a]({link})", "it has {rules.lives}, which the original has not"),
        ("{lives} {n} a {link}", "it drops a link"),
        ("{lives} {n} [a]({link}) [b](https://example.invalid)", "it has a link that the original has not"),
    ],
)
def test_a_translation_that_could_change_a_rule_is_refused(d6srd, project, wrong, why):
    fill(project / "locales/pl.po", {FLY: wrong})
    line = read(project / "locales/pl.po")[FLY].lineno
    checked = d6srd("check", cwd=project)
    assert (
        checked.exit_code,
        f"locales/pl.po:{line}:1: this translation can't be used, as {why}" in checked.stderr,
    ) == (1, True)
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert "Fly for" in words(page_at(project / "site", "pl/play"))


def test_a_sign_is_part_of_a_number_and_no_entry_takes_another_ones_name(d6srd, project):
    edit(project / "content/play.md", "Nobody will translate this.", "Add +2 dice, fly 2.5 miles, and lose 10%.")
    d6srd("translate", "fr", cwd=project)
    typed = {"Add {n} dice, fly {n2} miles, and lose {n3}.": "Ajoutez {n:dé/dés}, volez {n2} milles, perdez {n3}."}
    fill(project / "locales/fr.po", typed | {"Candle": "Torch", "Torch": "Torche"})
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    page = words(page_at(project / "site", "fr/play"))
    assert [
        each for each in ("Ajoutez +2 dés, volez 2,5 milles, perdez 10 %.", "Candle", "Torche") if each not in page
    ] == []


def test_a_broken_po_file_is_named_with_its_line_and_never_overwritten(d6srd, project):
    line = edit(project / "locales/pl.po", 'msgstr "Gra"', "Gra")
    before = (project / "locales/pl.po").read_bytes()
    for command in (["build", "--no-pdf"], ["translate", "pl"]):
        result = d6srd(*command, cwd=project)
        assert (result.exit_code, f"locales/pl.po:{line}:" in result.stderr) == (2, True), result.stderr
    assert (project / "locales/pl.po").read_bytes() == before


def test_the_browser_counts_and_sorts_as_french_does(browser, site):
    with serving(site) as url, browser.new_context(base_url=url, service_workers="block") as context:
        page = context.new_page()
        page.goto("fr/play/")
        counted, sizes = page.evaluate("""async () => {
          const load = (name) => import(new URL(`../assets/js/${name}.js`, location));
          const names = ["wording", "strings", "tables/columns"];
          const [wording, { t }, { readColumn }] = await Promise.all(names.map(load));
          wording.default.dice = "{n:un dé/# dés}, {n:vie/vies}";
          const table = document.createElement("table");
          const cells = ["Poids", "1 200 kg", "2,5 kg", "2,25 kg", "30 kg"];
          table.innerHTML = cells.map((text) => `<tr><td>${text}`).join("");
          const [head, ...rows] = table.rows;
          const { texts, compare } = readColumn(head.cells[0], rows);
          return [[0, 1, 2].map((n) => t("dice", { n })), texts.sort(compare)];
        }""")
    assert counted == ["0 dés, 0 vie", "un dé, 1 vie", "2 dés, 2 vies"]
    assert sizes == ["2,25 kg", "2,5 kg", "30 kg", "1 200 kg"]


def test_the_switch_keeps_the_place_and_the_shelf_is_one(browser, site, d6srd, translated, tmp_path):
    with serving(site) as url, browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        page = context.new_page()
        page.set_viewport_size({"width": 320, "height": 400})
        page.goto("play/#flying")
        page.locator(".languages summary").click()
        page.get_by_role("link", name="Polski").click()
        page.wait_for_url("**/pl/play/#flying")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

        page.goto("pl/moths/dice/")
        page.get_by_text("16,7%").first.wait_for()
        builder = Builder(page, url="pl/moths/builder/")
        builder.root.get_by_role("button").first.click()
        page.locator("#builder nav a", has_text="Kit").first.click()
        builder.tap("Łuczywo", "Lucerna")
        page.get_by_text("o 7 iskier: Łuczywo, Lucerna").first.wait_for()
        builder.tap("Łuczywo", "Lucerna")
        kit = page.url
        page.locator("#builder nav a", has_text="Spares").first.click()
        page.locator("#builder .counter button").last.click()
        (stored,) = builder.stored()
        assert (stored["kit"], stored["spares"]) == (["torch"], ["torch"])
        page.goto(kit.replace("/pl/", "/"))
        page.get_by_role("button", name="Torch", pressed=True).wait_for()
        assert page.page_errors() == []
    (tmp_path / "moth.json").write_text(json.dumps(stored))
    assert (
        json.loads(d6srd("character", "check", tmp_path / "moth.json", "--json", cwd=translated).stdout)["reaching"]
        == 1
    )
