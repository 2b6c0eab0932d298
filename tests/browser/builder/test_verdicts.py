"""Holds the builder's reading, verdicts and figures to Python's."""

import json
from collections import Counter
from pathlib import Path

import pytest

from d6srd.errors import D6srdError
from d6srd.loading import parse
from d6srd.project import Project
from tests.browser.builder.mistakes import character_files
from tests.fixtures import FROZEN

FILES = 240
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

_IN_THE_BROWSER = """async ([id, given]) => {
    const { tables, files } = JSON.parse(given);
    const module = (path) => import(new URL(path, location.href));
    const { readCharacter, written, Unreadable } = await module("../../assets/js/builder/reading.js");
    const game = { ...(await module("../js/judging.js")), tables };
    return JSON.stringify(files.map((data) => {
        try {
            const character = readCharacter(game, data);
            const { faults, figures, grown } = game.judge(tables, character);
            if (grown) {
                for (const key of ["traits", "domains", "characteristics", "skills", "weapons", "armor"]) {
                    figures[key] = grown[key];
                }
                figures.purchases = grown.log.map(({ label, price }) => ({ label, price }));
            }
            return { faults: faults.map(({ path, rule }) => [path, rule]), figures, file: written(game, character) };
        } catch (error) {
            if (error instanceof Unreadable) return null;
            throw error;
        }
    }));
}"""


def _read(game, data):
    try:
        document = parse(json.dumps(data).encode(), Path("who.json"))
        return game.creature(document).creature.model_copy(update={"game": game.id})
    except D6srdError:
        return None


@pytest.mark.parametrize("game_id", ["d6lite", "green"])
@pytest.mark.parametrize("house_ruled", [False, True])
def test_the_builder_agrees_with_python(page, srd, tmp_path, game_id, house_ruled):
    (tmp_path / "ours.yaml").write_text(HOUSE_RULES)
    game = (Project.open(FROZEN, [tmp_path / "ours.yaml"]) if house_ruled else srd).playable(game_id)
    files = list(character_files(game, FILES))
    page.goto(f"{game_id}/builder/")
    page.wait_for_selector(".shelf")
    given = json.dumps({"tables": game.builder_tables() | {"sheet": game.sheet_tables()}, "files": files})
    outcomes = Counter()
    for data, found in zip(files, json.loads(page.evaluate(_IN_THE_BROWSER, [game_id, given])), strict=True):
        character = _read(game, data)
        assert (found is None) == (character is None), data
        if character is None:
            outcomes["unreadable"] += 1
            continue
        verdict = game.judge(character)
        assert {rule for _, rule in found["faults"]} == {fault.rule for fault in verdict.faults}, data
        assert found["figures"] == {key: verdict.figures[key] for key in found["figures"]}, data
        assert _read(game, found["file"]) == character, data
        outcomes["illegal" if verdict.faults else "legal"] += 1
    assert min(outcomes[each] for each in ("legal", "illegal", "unreadable")) >= FILES // 30, outcomes
