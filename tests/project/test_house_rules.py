import pytest

from d6srd.errors import D6srdError
from d6srd.project import Project
from tests.small_game import small_project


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
