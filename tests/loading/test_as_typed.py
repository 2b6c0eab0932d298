"""Character files as people really type them give the value that was meant, or a message that names the slip."""

import os
import sys

import pytest

from d6srd.errors import D6srdError
from tests.fixtures import FROZEN, run_process
from tests.small_game import write_files

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
MARA = "game: d6lite\nname: Mara\n"


@pytest.fixture
def written(frozen, tmp_path):
    def read(text):
        return frozen.read_creature(write_files(tmp_path, {"who.yaml": text}) / "who.yaml")[1].creature.as_written()

    return read


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("player: No", {"player": "No"}),
        ("player: 1984", {"player": "1984"}),
        ("player: None", {"player": "None"}),
        ('player: "Agent #9"  # 2 left', {"player": "Agent #9"}),
        ("player: Sam # our host\ncp: 7 #2 more", {"player": "Sam", "cp": 7}),
        ("Earned CP: +2", {"earned_cp": 2}),
        ("cp: None\ntraits: none\nnotes:", {}),
        ("skills:\n\u00a0\u00a0Cook:\u00a02", {"skills": {"Cook": 2}}),
        ("skills: {“Fast Talk”: “3”}", {"skills": {"Fast Talk": 3}}),
        ("gear: Rope (long, frayed), 1,000 coins", {"gear": ["Rope (long, frayed)", "1,000 coins"]}),
        ('gear: "Tea, black"', {"gear": ["Tea, black"]}),
        ("conditions: {cause: Cold, dice: −1}", {"conditions": [{"cause": "Cold", "dice": -1}]}),
    ],
)
def test_what_was_meant_is_read(written, lines, meant):
    assert written(MARA + lines) == {"format": 1, "game": "d6lite", "name": "Mara"} | meant


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("player: Agent #9", "3:9: # starts a comment"),
        ("player: Unit 7 # 2", "3:9: # starts a comment"),
        ("conditions: [{cause: Cold, wet}]", "3:28: 'wet' has no value; .* comma"),
        ("skills: {Cook:2}", "3:10: a space must follow the colon"),
        ("player:Sam\nnotes: x", "3:1: a space must follow the colon"),
        ("gear: [“Tea, black”]", "3:8: curly quotes"),
        ("gear:\n  -rope\n  -torch", "4:3: this looks like a list"),
        ("gear:\n  * rope", "4:4: this looks like a list"),
        ("gear:\n  - rope\n  - Note: long", "5:5: item 2 of 'gear' should be text"),
        ("```", "3:1: this line fences code"),
        ("skills: {Cook: 2, // best\n  }", "3:19: // does not start a comment"),
        ("cp: 1.000", "3:1: 'cp' should be a whole number, not '1.000'"),
        ("remarks: x", "3:1: unknown key 'remarks'; choose from .* notes"),
        ("kind:", "3:1: 'kind' is empty"),
        ('"\\e[2J": 1', r"3:1: unknown key ' \[2J'"),
    ],
)
def test_a_slip_is_named(written, lines, message):
    with pytest.raises(D6srdError, match=f"who.yaml:{message}"):
        written(MARA + lines + "\n")


@pytest.mark.parametrize(("name", "reason"), [("nobody.yaml", "No such file"), ("green", "Is a directory")])
def test_what_is_no_file(d6srd, name, reason):
    result = d6srd("character", "check", name)
    assert (result.exit_code, result.stderr.startswith(f"{name}:1:1: can't read this file: {reason}")) == (2, True)


def test_accents_and_spaces_in_an_ascii_locale(tmp_path):
    name = "Mes héros/Żaneta W.yaml"
    write_files(tmp_path, {name: "game: d6lite\nname: Żaneta\nskills: {Crêpes: 4}\n"})
    result = run_process("character", "check", tmp_path / name, cwd=FROZEN, env=os.environ | ASCII_LOCALE)
    assert result.returncode == 1
    assert f"{name}:3:10: 'Crêpes' has rank 4" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_name_that_the_locale_cannot_spell(tmp_path):
    result = run_process("new", tmp_path / "Noël", env=os.environ | ASCII_LOCALE)
    assert (result.returncode, "PYTHONUTF8=1" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
