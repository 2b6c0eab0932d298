"""Holds the browser's reading, verdicts, figures and sheets to Python's, whole."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import pytest

from d6srd.errors import D6srdError
from d6srd.loading import parse
from d6srd.pdf.forms import Forms
from d6srd.project import Project
from d6srd.site.data.builder import builder_module, system_module
from tests.browser.builder.mistakes import character_files
from tests.browser.builder.wicks import WICKS
from tests.fixtures import FROZEN
from tests.small_game import write_files

FILES = 90
HOUSE_RULES = """
d6lite: {starting_cp: 9, starting_rank_limit: 4, rank_costs: {2: 2}, default_roll: 2, most_traits: 1, setback_limit: 4}
green:
  creation: {domains: 3, characteristics: 2, starting_dice: 2, dice: 9, pips_per_die: 4, cap: 5d6+1}
  xp: {starting: 10, move_die: 5, new_skill: 4,
    hit_points_gained: 3, hit_point_bands: [{up_to: 40, price: 1}, {price: 2}]}
  ranks: {pips: [0, 2]}
  hit_points: {traits: [might, luck], last_box: 2}
  options: {wound_penalties: [-1, -2, -4, -8]}
  domains: {sea: {name: Sea, pair: ground}}
"""

_RUN = """async ([script, modules, files]) => {
    const { verdicts } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    return JSON.stringify(await verdicts(modules, JSON.parse(files)));
}"""


def _read(game, data):
    try:
        document = parse(json.dumps(data).encode(), Path("who.json"))
        return game.creature(document).creature.model_copy(update={"game": game.id})
    except D6srdError:
        return None


def _plain(fault):
    """A browser makes no guess at what a misspelt name meant."""
    said = {key: getattr(fault, key) for key in ("path", "rule", "kind", "unfinished")}
    return said | {"message": fault.message.removesuffix(fault.hint)}


def _expected(game, forms, character):
    verdict = game.judge(character)
    found = {
        "character": character.model_dump(mode="json"),
        "faults": list(map(_plain, verdict.faults)),
        "todo": list(map(_plain, verdict.todo)),
        "figures": verdict.figures,
        "sheets": list(map(asdict, forms.values(character))),
    }
    return json.loads(json.dumps(found))


@pytest.mark.parametrize(
    ("game_id", "house_ruled"),
    [("d6lite", False), ("d6lite", True), ("green", False), ("green", True), ("lanterns", False)],
)
def test_the_builder_agrees_with_python(page, srd, tmp_path, game_id, house_ruled):
    write_files(tmp_path, WICKS | {"ours.yaml": HOUSE_RULES})
    project = Project.open(FROZEN, [tmp_path / "ours.yaml"]) if house_ruled else srd
    project = Project.open(tmp_path) if game_id == "lanterns" else project
    game, forms = project.playable(game_id), Forms(project, project.game(game_id))
    files = list(character_files(game, FILES))
    page.goto("d6lite/dice/")
    script = Path(__file__).with_name("verdicts.js").read_text()
    modules = [builder_module(game, {}, randoms=0), system_module(project, game)]
    by_browser = json.loads(page.evaluate(_RUN, [script, modules, json.dumps(files)]))
    outcomes = Counter()
    for data, found in zip(files, by_browser, strict=True):
        character = _read(game, data)
        assert (found is None) == (character is None), data
        if found:
            assert _read(game, found.pop("written")) == character, data
            assert found == _expected(game, forms, character), data
        outcomes["unreadable" if not found else "illegal" if found["faults"] else "legal"] += 1
    assert min(outcomes[each] for each in ("legal", "illegal", "unreadable")) >= FILES // 30, outcomes
