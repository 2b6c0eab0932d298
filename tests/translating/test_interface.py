"""The interface comes in four languages besides English."""

import pytest

from d6srd.languages.catalog import read_catalog
from d6srd.project import Project
from d6srd.translating.extraction import extract_messages
from d6srd.translating.translation import OWN_CONTEXTS
from tests.fixtures import ROOT
from tests.small_game import write_files


@pytest.fixture(scope="module")
def messages():
    return {key for key in extract_messages(Project.open(ROOT / "examples/rooftops")) if key[0] not in OWN_CONTEXTS}


@pytest.mark.parametrize("code", ["es", "fr", "de", "pl"])
def test_every_message_has_a_translation_that_can_be_used(messages, code):
    catalog = read_catalog(ROOT / f"templates/locales/{code}.po")
    assert (catalog.faults, messages - catalog.translations.keys()) == ({}, set())
    assert catalog.translations.keys() - messages == set()


def test_naming_the_language_is_enough_and_a_projects_own_strings_win(d6srd, tmp_path):
    settings = "title: Papillons\nlanguage: fr\nstrings: {status_ruling: Notre choix}\ngames: {moths: data}\n"
    game = """\
name: Papillons
version: "1"
source: {title: Papillons, author: Les tests, license: CC-BY-4.0}
rules: {aube: {name: Aube, text: Elle finit la nuit., status: ruling}}
"""
    page = "# Jeu\n\n{{ explain('aube') }}\n\n{{ dice.chance('d6', 6)|percent }}"
    write_files(tmp_path, {"d6srd.yaml": settings, "data/game.yaml": game, "content/index.md": page})
    assert d6srd("build", "--no-pdf", cwd=tmp_path).exit_code == 0
    built = " ".join((tmp_path / "site/index.html").read_text("utf-8").split())
    assert [each for each in ("Rechercher", "Notre choix", "16,7 %") if each not in built] == []
