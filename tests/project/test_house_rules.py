import pytest

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.fixtures import FROZEN
from tests.small_game import small_project, write_files


@pytest.fixture
def rules_with(tmp_path):
    def load(house_rules):
        folder = small_project(tmp_path, {"ours.yaml": house_rules})
        return Project.open(folder, [folder / "ours.yaml"]).game("moths").rules

    return load


def test_a_changed_value_reaches_the_wording_and_is_no_longer_the_authors(rules_with):
    rules = rules_with("Moths:\n  Lives: 9\n")
    assert (rules.rules["dying"].text, rules.rules["dying"].status) == ("A moth has 9 lives.", "house")
    assert rules.lamps["candle"].status == "stated"


def test_maps_merge_and_an_added_entry_is_a_house_rule(rules_with):
    lamps = rules_with("moths:\n  lamps:\n    candle: {glow: -1}\n    Gas Lamp: {name: Gas lamp, glow: 4}\n").lamps
    assert {key: (lamp.glow, lamp.status) for key, lamp in lamps.items()} == {
        "candle": (-1, "house"),
        "torch": (5, "stated"),
        "gas-lamp": (4, "house"),
    }
    assert lamps["candle"].text == "It adds −1."


def test_null_removes_an_entry_and_its_rulings(rules_with):
    rules = rules_with("moths:\n  lamps: {candle: null}\n")
    assert (list(rules.lamps), rules.rulings) == (["torch"], {})


@pytest.mark.parametrize("nothing", ["", "moths:\n", "moths:\n  lamps:\n    # candle: null\n", "moths: {lives: 3}"])
def test_saying_nothing_new_changes_nothing(rules_with, nothing):
    assert rules_with(nothing) == rules_with("{}")


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ("moth:\n  lives: 2\n", r"ours.yaml:1:1: .*did you mean 'moths'"),
        ("moths:\n  livs: 2\n", r"ours.yaml:2:3: .*did you mean 'lives'"),
        ("moths:\n  lamps:\n    candle: {glwo: 2}\n", r"ours.yaml:3:14: .*did you mean 'glow'"),
        ("moths:\n  lamps:\n    candel: {glow: 2}\n", r"ours.yaml:3:5: .*did you mean 'candle'"),
        ("moths:\n  lamps:\n    candel: null\n", r"ours.yaml:3:5: .*did you mean 'candle'"),
        ("moths:\n  lamps:\n    candle:\n", r"ours.yaml:3:5: 'candle' has no value"),
        ("moths:\n  rules:\n    dying: {text: 'Has {livs}'}\n", r"ours.yaml:3:13: .*did you mean 'lives'"),
        ("moths:\n  rules: {dying: null}\n", r"ours.yaml:2:11: 'dying' can't be removed"),
    ],
)
def test_a_slip_is_an_error_at_its_line(rules_with, house_rules, message):
    with pytest.raises(D6srdError, match=message):
        rules_with(house_rules)


def test_a_ruling_covers_a_value_in_every_entry_and_wording_follows_an_id(tmp_path):
    ruling = (
        "rulings:\n  dim: {name: Dim, about: dying, covers: lamps.*.glow, text: 'Needs {best.glow}.'}\nbest: torch\n"
    )
    folder = small_project(tmp_path, {"data/more.yaml": ruling, "ours.yaml": "moths: {lamps: {candle: null}}"})
    assert Project.open(folder).game("moths").rules.owner(("lamps", "candle", "glow")) == "rulings.dim"
    dim = Project.open(folder, [folder / "ours.yaml"]).game("moths").rules.rulings["dim"]
    assert (dim.covers, dim.text, dim.status) == (("lamps.torch.glow",), "Needs 5.", "ruling")


@pytest.fixture
def green_with(tmp_path):
    def load(house_rules):
        write_files(tmp_path, {"ours.yaml": f"green:\n  margins: {{strong: 6}}\n  {house_rules}\n"})
        return Project.open(FROZEN, [tmp_path / "ours.yaml"]).game("green")

    return load


@pytest.mark.parametrize("nothing", ["null", "Null", "NULL", "None", "~"])
def test_each_spelling_of_null_removes(green_with, nothing):
    assert "helm" not in green_with(f"armour: {{helm: {nothing}}}").rules.armor


@pytest.mark.parametrize(
    "restated",
    [
        "weapons: {shotgun: {damage: 2D + 1, skill: Ranged weapons (Firearms)}}",
        "weapons: {staff: {ranged: no}}",
        "options:\n    ties: Defender\n    wound_penalties: 0, −1, −2, −3",
    ],
)
def test_another_spelling_is_no_change(green_with, frozen, restated):
    game = green_with(restated)
    assert (game.changes, game.rules.model_dump()) == ((), frozen.game("green").rules.model_dump())


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ("difficulties: {moderate: null}", "3:18: 'falls.difficulty' needs the difficulty 'moderate'"),
        ("skills: {melee: null}", "3:12: 'weapons.staff.skill' needs the skill 'melee-small'"),
        ("characteristics: {rich: {cash: null}}", "3:28: {cash}, in the brief of 'rich', names no value"),
        ("hit_points: {boxes: 5}", "3:16: give 'options.wound_penalties' one penalty for each of the 3"),
        ("options: {ties: null}", "3:13: 'ties' can't be removed"),
        ("ties: attacker", "3:3: unknown key 'ties'; it belongs under 'options'"),
        ("color: #aa0000", "3:9: # starts a comment"),
    ],
)
def test_the_line_to_mend_is_in_the_house_rules(green_with, house_rules, message):
    with pytest.raises(D6srdError) as error:
        green_with(house_rules)
    assert f"ours.yaml:{message}" in str(error.value)
    assert {problem.place.file.name for problem in error.value.problems} == {"ours.yaml"}


def test_problems_of_every_kind_come_at_once(green_with):
    with pytest.raises(D6srdError) as error:
        green_with("options: {ties: nobody}\n  weapons: {shotgn: {damage: 1d6}}\n  armor: {hat: null}")
    assert sorted(problem.place.line for problem in error.value.problems) == [3, 4, 5]


def test_a_removed_collection_takes_its_rulings(rules_with):
    assert rules_with("moths: {lamps: null}").rulings == {}


def test_thousands_of_entries_load(green_with):
    weapons = "".join(f"    Stick No {n}: {{name: Stick No {n}, damage: 1d6}}\n" for n in range(5000))
    game = green_with(f"weapons:\n{weapons}")
    assert (len(game.changes), game.place("weapons.stick-no-4999").line) == (5000, 5003)


def test_thousands_of_problems_are_cut_short(green_with):
    with pytest.raises(D6srdError, match="more problems than these 100") as error:
        green_with("weapons:\n" + "".join(f"    shotgun{n}: null\n" for n in range(5000)))
    assert len(error.value.problems) == 101
