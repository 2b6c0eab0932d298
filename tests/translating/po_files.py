"""Fills in PO files as a translator would, and builds a small game with them."""

import re
from string import ascii_letters

from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner
from lxml import html

from d6srd.cli import main
from tests.fixtures import run_process
from tests.small_game import write_files

# A pseudo-language: each Latin letter becomes a Cyrillic one, so that any English that is left stands out.
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(\{[^\W\d]\w*(?::words)?|</?\w[^<>]*>|&#?\w+;)")


def pseudo(text):
    if text == "ltr":
        return text
    return "".join(part if at % 2 else part.translate(_CYRILLIC) for at, part in enumerate(_KEPT.split(text)))


def read(file):
    with file.open("rb") as stream:
        return read_po(stream)


def fill(file, translate):
    """`translate` is a function of a message's text, or a map from it."""
    po = read(file)
    for message in po:
        found = translate(message.id) if callable(translate) else translate.get(message.id)
        if message.id and found:
            message.string, message.flags = found, set()
    unknown = () if callable(translate) else translate.keys() - {message.id for message in po}
    assert not unknown, unknown
    with file.open("wb") as stream:
        write_po(stream, po)


def translated_game(tmp_path_factory, rules, files, translations):
    """A game with some more `rules` and `files`, and a PO file for each language, which `fill` fills."""
    about = """\
name: Moths
version: "1"
source: {title: Moths, author: The test suite, license: CC-BY-4.0}
lives: 3
"""
    files = {"d6srd.yaml": "title: Moths\ngames: {moths: data}\n", "data/game.yaml": about + rules} | files
    folder = write_files(tmp_path_factory.mktemp("moths"), files)
    for code, translate in translations.items():
        result = CliRunner().invoke(main, ["translate", code, str(folder)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        fill(folder / f"locales/{code.lower()}.po", translate)
    return folder


def build(folder, *options):
    result = run_process("build", "--strict", *options, cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder


def page_at(site, url):
    return html.fromstring((site / url / "index.html").read_text("utf-8"))
