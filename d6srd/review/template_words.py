"""Reads which names a template uses, without running it."""

import re
from collections.abc import Iterable

from d6srd.project import Project

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_MACRO = re.compile(r"\{%[-+]?\s*macro\s+(\w+)(.*?)\{%[-+]?\s*endmacro", re.DOTALL)
_WORD = re.compile(
    r"""["']([\w./-]+)["'] | "[^"]*"
      | (?<![\w.])([^\W\d][\w.]*?) (?:(\[|\.get\b) | \.(?:values|items|keys)\b | (?![\w.]))""",
    re.VERBOSE,
)
ONE_OF = "[]"  # ends a word where the template picks one part of it, and only a run would tell which


class Sources:
    """The words in the Jinja tags of a project's templates, and of the macros and files that they use."""

    def __init__(self, project: Project, game_id: str | None, edited: Iterable[str]) -> None:
        self._words: dict[str, set[str]] = {}
        self.edited = {path.removeprefix("templates/") for path in edited if path.startswith("templates/")}
        for name, file in project.templates.items():
            if file.is_file() and name.partition("/")[0] not in project.data_folders.keys() - {game_id}:
                text = file.read_text("utf-8", errors="replace")
                self._words[name] = words_in(text)
                macros = {macro: words_in("{%" + body) | {name} for macro, body in _MACRO.findall(text)}
                if "macros/" in name:
                    self._words |= macros | {name: set()}
        # This macro picks out the rulings about its arguments, so a changed ruling counts as a change to its rule.
        self._words.get("rulings", set()).discard("rules.rulings")

    def used_by(self, words: set[str]) -> set[str]:
        found, waiting = set(), list(words)
        while waiting:
            if (word := waiting.pop()) not in found:
                found.add(word)
                waiting += self._words.get(word, ())
        return found


def words_in(text: str) -> set[str]:
    """
    >>> sorted(words_in('Prose. {{ table(rules.lamps.values(), {"Glow": "wild-die"}, rules.nets[id]) }}'))
    ['Glow', 'id', 'rules.lamps', 'rules.nets[]', 'table', 'wild-die']
    """
    found = (word for tag in _TAG.findall(text) for word in _WORD.findall(tag))
    return {quoted or bare + (ONE_OF if picks else "") for quoted, bare, picks in found if quoted != "rules"} - {""}
