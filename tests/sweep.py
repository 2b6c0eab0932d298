"""Changes each number in a copy of the data in turn, and reads the pages and sheets that result: `make sweep`.

It fails if no page changes, or if a page or sheet may still state the old number. That means a number which no change
to the data ever moves, and which either stands beside the same word as the real one does somewhere, as in "6 CP", or
shares a sentence with its entry's id. So the sweep misses a number typed among other words, a page that reads the
wrong key, and whatever a script prints; and it needs a list of coincidences, each judged by a person.

It also renames every named thing, and fails if a page or sheet keeps an old name.
"""

import html
import re
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from d6srd.cache import Memo
from d6srd.errors import D6srdError, Problems
from d6srd.pages.jinja import PageTemplates
from d6srd.pdf.forms import Forms
from d6srd.project import SRD, Project
from d6srd.project.comments import JOINED
from d6srd.system.functions import words
from d6srd.system.model import SYSTEM
from d6srd.templating.sandbox import Sandbox

COINCIDENCES = Path(__file__).with_name("sweep-coincidences.txt")
PROSE = ("rules", "rulings", "glossary")  # collections whose names are headings, and ordinary words
SPELT = {words(number): str(number) for number in range(11)}
_LINKING_WORD = re.compile("an?|and|are|at|for|from|ha|i|if|in|it|of|on|only|or|than|the|to|with|you")  # less any s

# Phrases that hold an entry's name, but mean something else or are a ready-made file's own words.
_SAME_WORD = re.compile(r"Wild Die|Quick start|the Weird(?! Domain)|Spear and Shield|\(Brass knuckles\)")
_CODE = re.compile(r"(\d+)d6([+-]\d+)?")
_NUMBER = re.compile(r"\d+(d\d+([+-]\d+)?)?")
_TOKEN = re.compile(r"d6lite|d6srd|\d+d\d+(?:[+-]\d+)?|\d+(?:\.\d+)?%?|[a-z']+|\|")
_UNREAD = re.compile(r"<(svg|style)\b.*?</\1>|```.*?```|<[^>]*>|\]\([^)]*\)|\{[^{}]*\}|^ *\d\. ", re.DOTALL | re.M)
_SENTENCE_END = re.compile(r"(?<=[.!?|])\s*\n|(?<=[.!?]) |\n\n")


class Value(NamedTuple):
    game: str
    file: Path
    path: tuple
    old: object
    candidates: tuple  # the first that the game accepts is used

    @property
    def entry(self):
        """`shotgun`, for weapons.shotgun.damage."""
        return self.path[1] if len(self.path) > 2 else None

    def __str__(self):
        return f"{self.game}/{self.file}: {'.'.join(map(str, self.path))} = {self.old}"


@dataclass(frozen=True)
class Place:
    """Where a number stands: the page, its sentence in the singular with every number blanked, and its position."""

    page: str
    sentence: tuple
    index: int
    phrase: str = field(compare=False)

    @property
    def neighbours(self):
        beside = {(step, self.sentence[at]) for step in (-1, 1) if 0 <= (at := self.index + step) < len(self.sentence)}
        return {(step, word) for step, word in beside if word.isalpha() and not _LINKING_WORD.fullmatch(word)}


class Effect(NamedTuple):
    pages: list  # that changed
    gone: set  # each (place, number) that is no longer there
    moved: set  # those of them that gave way to another number
    cues: set  # the words beside which the old value gave way to the new


def values(game, file, data, path=()):
    """Every whole number, and both halves of every dice code."""
    if isinstance(data, dict | list) and "aliases" not in path:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from values(game, file, item, (*path, key))
    elif type(data) is int:
        yield Value(game, file, path, data, (data - 1, data + 1) if data < 0 else (data + 1, data - 1))
    elif isinstance(data, str) and (code := _CODE.fullmatch(data)):
        dice, pips = int(code[1]), int(code[2] or 0)
        for changes in (((dice + 1, pips), (dice - 1, pips)), ((dice, pips + 1), (dice, pips - 1))):
            yield Value(game, file, path, data, tuple(f"{n}d6{p:+}".removesuffix("+0") for n, p in changes))


def rewrite(folder, value, new):
    """A track's length and its list of penalties can only change together."""
    edits = [(value.file, value.path, lambda _: new)]
    if value.path == ("hit_points", "boxes"):
        edits.append(("options.yaml", ("options", "wound_penalties"), lambda old: [*old, old[-1]]))
    if value.path == ("psychic_points", "boxes"):
        edits.append((value.file, ("psychic_points", "penalties"), lambda old: [*old, old[-1]]))
    for file, path, edit in edits:
        holder = data = yaml.safe_load((folder / file).read_text("utf-8"))
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = edit(holder[path[-1]])
        (folder / file).write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")


def texts(game_id, value=None, new=None, house_rules=None):
    """The game's pages and blank sheets, from a copy of its data, or None if the game refuses the new value."""
    with tempfile.TemporaryDirectory() as root:
        folder = shutil.copytree(Project.open(SRD).data_folders[game_id], Path(root, "data"))
        Path(root, "d6srd.yaml").write_text(f"title: Sweep\ngames: {{{game_id}: data}}\n")
        if value:
            rewrite(folder, value, new)
        Path(root, "ours.yaml").write_text(yaml.safe_dump({game_id: house_rules}), "utf-8")
        project = Project.open(root, [Path(root, "ours.yaml")])
        try:
            game = project.game(game_id)
        except D6srdError:
            return None
        game.skip_faulty_files(Problems(), keep_illegal=True)
        templates = PageTemplates(project, Memo(), downloads=[])
        sources = (page for page in project.published.pages.values() if page.game == game_id)
        pages = {
            path: text.replace(JOINED, "") for page in sources for path, (text, _) in templates.expand(page).items()
        }
        forms = Forms(project, game)
        sheets = {f"{game_id}/sheets/{name}": forms.job(name, "a4").html for name in forms.names}
        return pages | sheets


@cache
def numbers(page, text):
    """How often each number stands in each place."""
    found = Counter()
    for sentence in _SENTENCE_END.split(html.unescape(_UNREAD.sub(" ", text)).lower().replace("−", "-")):
        typed = _TOKEN.findall(sentence)
        tokens = [SPELT.get(token, token) for token in typed]
        plain = ["#" if token[0].isdigit() else token for token in tokens]
        blanked = tuple(word.replace("dice", "die").removesuffix("s") for word in plain)
        for at, token in enumerate(tokens):
            if _NUMBER.fullmatch(token):
                phrase = " ".join([*plain[:at][-2:], typed[at], *plain[at + 1 :][:2]])
                found[Place(page, blanked, at, phrase), token] += 1
    return found


@cache
def original(game_id):
    return texts(game_id)


def spellings(number):
    """A count of dice may be printed as a dice code, and a penalty's sign stands apart from it."""
    return {bare := str(number).lstrip("-"), f"{bare}d6"}


def effect(value):
    """What changing a value does, or None if the game accepts no other."""
    before = original(value.game)
    for candidate in value.candidates:
        if after := texts(value.game, value, candidate):
            break
    else:
        return None
    found = Effect([], set(), set(), set())
    for page in (page for page in before if before[page] != after.get(page)):
        old, new = numbers(page, before[page]), numbers.__wrapped__(page, after.get(page, ""))
        found.pages.extend([page] if "/sheets/" not in page else [])
        found.gone.update(gone := old - new)
        arrived = dict((new - old).keys())
        for place, number in (each for each in gone if each[0] in arrived):
            found.moved.add((place, number))
            if number in spellings(value.old) and arrived[place] in spellings(candidate):
                found.cues.update(place.neighbours)
    return found


def stale_names(game_id):
    """Each sentence that keeps a thing's old name once house rules have renamed everything of its kind."""
    entries = Project.open(SRD).game(game_id).rules.entries
    things = {reference: entry.name for reference, entry in entries.items() if reference.split(".")[0] not in PROSE}
    renamed = {}
    for number, reference in enumerate(things):
        collection, key = reference.split(".")
        renamed.setdefault(collection, {})[key] = {"name": f"Renamed{number}"}
    old = re.compile(rf"\b(?:{'|'.join(map(re.escape, things.values()))})\b")
    for page, text in texts(game_id, house_rules=renamed).items():
        prose = _SAME_WORD.sub(" ", " ".join(html.unescape(_UNREAD.sub(" ", text)).split()))
        yield from (f"{page}: {prose[max(name.start() - 30, 0) : name.end() + 30]}" for name in old.finditer(prose))


def compile_each_template_once():
    """Every run has the same templates, and compiling them would be most of its time."""
    compile_afresh, compiled = Sandbox.compile, {}

    def compile_once(sandbox, *source):
        if (key := (bool(sandbox.finalize), *source)) not in compiled:
            compiled[key] = compile_afresh(sandbox, *source)
        return compiled[key]

    Sandbox.compile = compile_once


def sweep(game_id, folder, pool, excused):
    files = {file.relative_to(folder): yaml.safe_load(file.read_bytes()) for file in sorted(folder.rglob("*.yaml"))}
    files = {name: data for name, data in files.items() if name.parts[0] != SYSTEM}
    todo = [value for name, data in files.items() for value in values(game_id, name, data)]
    effects = dict(zip(todo, pool.map(effect, todo), strict=True))
    unshown = [value for value, found in effects.items() if not (found and found.pages)]
    effects = {value: found for value, found in effects.items() if found}
    printed = {each for page, text in original(game_id).items() for each in numbers(page, text)}
    typed = printed.difference(*(found.moved for found in effects.values()))
    suspects = {
        f"{game_id}: {place.phrase}": f"{place.page} may still state {value}"
        for value, found in effects.items()
        for place, number in typed - found.gone
        if number in spellings(value.old) and (place.neighbours & found.cues or value.entry in place.sentence)
    }
    stale = sorted(suspects.keys() - excused)
    for value in unshown:
        print(f"{value} changes no page, or can't be changed")
    for phrase in stale:
        print(f"{phrase}\n    {suspects[phrase]}")
    print(
        f"{game_id}: {len(todo) - len(unshown)} of {len(todo)} changes reached a page. {len(stale)} phrases",
        f"may still state an old number, besides {len(suspects) - len(stale)} listed in {COINCIDENCES.name}.",
    )
    for phrase in (old_names := list(stale_names(game_id))):
        print(f"{phrase}\n    still has an old name")
    return bool(unshown or stale or old_names)


def main():
    excused, games = set(COINCIDENCES.read_text("utf-8").splitlines()), Project.open(SRD).data_folders
    with ProcessPoolExecutor(initializer=compile_each_template_once) as pool:
        failed = [sweep(game_id, games[game_id], pool, excused) for game_id in sys.argv[1:] or games]
    return int(any(failed))


if __name__ == "__main__":
    sys.exit(main())
