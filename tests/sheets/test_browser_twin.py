"""content/<game>/js/sheet.js must write what sheets.py writes."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.pdf.viewing import run
from tests.sheets.creatures import FULLEST, character, seasoned


@pytest.mark.parametrize("game_id", FULLEST)
def test_the_browser_writes_the_same_values(either_press, site, tmp_path, game_id):
    game = either_press.project.game(game_id)
    characters = [*seasoned(game, 100), *([] if game.changes else [character(game, FULLEST[game_id])])]
    # The builder never holds a purchase that can't be made.
    characters = [each for each in characters if "outside the rules" not in str(game.sheet_values(each))]
    files = [each.model_dump(mode="json", by_alias=True, exclude_none=True) for each in characters]
    job = {"tables": game.sheet_tables(), "builder": game.builder_tables(), "characters": files}
    (file := tmp_path / "job.json").write_text(json.dumps(job))
    for folder in ("assets/js", f"{game_id}/js"):
        shutil.copytree(site / folder, tmp_path / folder)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    found = json.loads(run("node", Path(__file__).with_name("write_values.js"), tmp_path.as_uri(), game_id, file))
    assert len(characters) > 50
    for by_browser, each in zip(found, characters, strict=True):
        assert [{"kept": {}} | sheet for sheet in by_browser] == json.loads(
            json.dumps(list(map(asdict, game.sheet_values(each))))
        )
