"""Odds and charts on the pages of a game that has no Python."""

import pypdfium2
import pytest
import weasyprint
from lxml import html

from d6srd.errors import D6srdError
from d6srd.project import Project
from d6srd.site.render import render
from tests.small_game import small_project
from tests.system.rolling_game import LUCK, rolling_project

HALVES = [["First", "50.0%"], ["Second", "50.0%"]]


@pytest.fixture
def show(tmp_path):
    def show(source):
        project = Project.open(rolling_project(tmp_path, LUCK | {"content/odds.md": f"# Odds\n\n{source}\n"}))
        return html.fromstring(render(project, pdf=False).pages["odds.md"].html)

    return show


def rows(page):
    return [[cell.text_content() for cell in row] for row in page.iter("tr")]


def test_an_odds_table_tells_the_unlikely_from_the_impossible(show):
    page = show('{{ odds_table(["2D", "5d6-1"], {"Easy": 2, "Fair": 7, "Hard": 29}) }}')
    assert rows(page) == [
        ["Dice", "Easy (2)", "Fair (7)", "Hard (29)"],
        ["2D", "100%", "58.3%", "0%"],
        ["5d6−1", "100%", "99.7%", "<0.1%"],  # 21 of 7,776 throws are under 8, and one is 30
    ]


def test_prose_can_quote_odds(show):
    page = show('{{ dice.mean("d6", explode=true) }} {{ dice.at_most("d20", 5)|percent }} {{ dice.highest("2d8+1") }}')
    assert page.find("p").text == "4.2 25.0% 17"


def test_tables_and_prose_take_all_the_notation(show):
    page = show('{{ odds_table(["2d20kl1", "d66", "d4*10-1"], [10, 11], at_most=true) }}')
    assert rows(page) == [
        ["Dice", "≤10", "≤11"],
        ["2d20kl1", "75.0%", "79.8%"],  # all but 10 × 10 and 9 × 9 of 400 throws
        ["d66", "0%", "2.8%"],
        ["d4×10−1", "25.0%", "25.0%"],
    ]
    assert show('{{ dice.chance("d66", 11)|percent }} {{ dice.lowest("4dF") }}').find("p").text == "100% -4"


def test_a_dice_chart_has_a_column_for_each_total_or_a_curve_for_each_dice(show):
    page = show('{{ dice_chart("2d2kh1") }}')
    low, high = (float(column.get("height")) for column in page.iter("rect"))
    assert high == pytest.approx(3 * low, abs=0.3)
    assert rows(page) == [["Total", "Chance"], ["1", "25.0%"], ["2", "75.0%"]]
    page = show('{{ dice_chart(["d2", "2d2"]) }}')
    assert rows(page)[::3] == [["Total", "d2", "2d2"], ["3", "0%", "75.0%"]]


def test_a_declared_roll_has_tables_and_charts(show):
    page = show('{{ roll_table("test", knack=[0, 1], difficulty="dark") }}')
    assert rows(page) == [
        ["Knack", "Brilliant", "Success", "Failure"],
        ["0", "2.8%", "25.0%", "72.2%"],
        ["1", "2.8%", "38.9%", "58.3%"],
    ]
    page = show('{{ roll_chart("test", "helped", "difficulty", knack=0) }}')
    assert rows(page) == [["Helped \\ Difficulty", "Dim", "Dark"], ["No", "58.3%", "27.8%"], ["Yes", "80.6%", "52.3%"]]
    assert page.find(".//figcaption").text == "Test: Brilliant, Success"
    page = show('{{ roll_chart("heist", pool=range(3)) }}\n\n{{ roll_chart("race", speed="d6") }}')
    assert rows(page)[3:] == [["2", "2.8%", "27.8%", "44.4%", "25.0%"], ["Outcome", "Chance"], *HALVES]
    page = show('{{ roll_odds("test", knack=1, difficulty=entry("dark")).failure|percent }}')
    assert page.find("p").text == "58.3%"


def test_outcomes_that_share_a_name_are_one_bar_curve_or_column(show):
    assert rows(show('{{ roll_chart("luck", charm="bare") }}'))[1:] == [["Hit", "50.0%"], ["Miss", "50.0%"]]
    for macro in ("roll_chart", "roll_table"):
        page = show(f'{{{{ {macro}("luck") }}}}')
        assert rows(page) == [["Charm", "Hit", "Miss"], ["Bare", "50.0%", "50.0%"], ["Foot", "66.7%", "33.3%"]]


def test_a_roll_panel_needs_a_roll(tmp_path):
    project = Project.open(small_project(tmp_path, {"content/odds.md": "# Odds\n\n{{ roll_panel() }}\n"}))
    with pytest.raises(D6srdError, match=r"odds\.md:3:1: Moths declares no roll"):
        render(project, pdf=False)


def test_an_authors_own_dice_page_replaces_ours(tmp_path):
    project = Project.open(rolling_project(tmp_path, {"content/moths/dice.md": "# Bones\n"}))
    assert render(project, pdf=False).pages["moths/dice.md"].title == "Bones"


def test_a_heat_map_inks_the_likelier_cell_more_and_has_its_table(show):
    page = show('{{ heat_map("Wins", [1], ["a", "b"], [[0.25, 0.9999]], "You", "Them") }}')
    faint, strong = (float(cell.get("fill-opacity")) for cell in page.iter("rect"))
    assert faint < strong
    assert {"25%", ">99%"} <= {text.text for text in page.iter("text")}
    assert rows(page) == [["You \\ Them", "a", "b"], ["1", "25.0%", ">99.9%"]]


def test_curves_differ_without_colour_and_stand_where_their_values_say(show):
    page = show('{{ curves("Reach", [1, 2, 3], {"Up": [0, 0.5, 1], "Down": [1, 0.5, 0]}, "Target", table_steps=[3]) }}')
    *_, up, down = page.iter("polyline")
    heights = [[float(point.split(",")[1]) for point in line.get("points").split()] for line in (up, down)]
    assert heights[0] == heights[1][::-1] == sorted(heights[0], reverse=True)
    assert up.get("stroke-dasharray") != down.get("stroke-dasharray")
    assert rows(page) == [["Target", "Up", "Down"], ["3", "100%", "0%"]]


def test_names_in_a_chart_stay_text(show):
    name = "</svg><script>*x*</script> [a](rule:b) | `"
    page = show(f'{{{{ bars("{name}", {{"{name}": 2.5}}, unit="rounds") }}}}')
    assert not page.xpath("//script | //em")
    assert page.find(".//figcaption").text == page.find(".//text").text == rows(page)[1][0] == name
    assert page.find(".//svg").get("aria-label").startswith(name)


def test_weasyprint_draws_bars_to_scale_with_no_stylesheet(show):
    figure = show('{{ bars("Hits", {"Quarter": 0.25}) }}').find(".//svg")
    source = html.tostring(figure, encoding="unicode").replace("viewbox", "viewBox")
    pdf = weasyprint.HTML(string=f"<style>@page {{size: 340px 40px; margin: 0}} * {{margin: 0}}</style>{source}")
    page = pypdfium2.PdfDocument(pdf.write_pdf())[0]
    picture = page.render(scale=4 / 3).to_pil().convert("L")
    assert sum(picture.getpixel((x, 24)) < 100 for x in range(340)) == pytest.approx(85, abs=2)
    assert "25.0%" in page.get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{{ dice.chance("lots", 3) }}', "not a dice code"),
        ('{{ roll_table("tset") }}', "did you mean 'test'"),
        ('{{ roll_table("test") }}', "needs its input 'difficulty'"),
        ('{{ roll_table("heist") }}', "values of 'pool' to show"),
        ('{{ dice.highest("d6!") }}', "has no highest total"),
        ('{{ curves("A", [1, 2], {"B": [0.5]}) }}', "a value for each of its 2 steps"),
        ('{{ heat_map("A", [1, 2], [1], [[0.5]]) }}', "2 rows of 1 chances"),
    ],
)
def test_a_mistake_names_its_line(show, source, message):
    with pytest.raises(D6srdError, match=f"odds.md:3:1: .*{message}"):
        show(source)
