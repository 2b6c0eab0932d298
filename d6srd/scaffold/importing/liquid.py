"""Runs a Jekyll page's Liquid once, so that what it printed becomes the page's text."""

import re
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

from liquid import Environment
from liquid.exceptions import LiquidError

from d6srd.files import read_text
from d6srd.loading import slug
from d6srd.scaffold.importing.code import hide, hide_code, show, unindent
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.links import file_at
from d6srd.scaffold.importing.page import Page, as_list, comment, nested, position, without_front_matter

ROOT = "\x01"  # stands for the site's address until the slashes around it are known

_BLOCK = r"\{%-?\s*NAME\b(.*?)-?%\}((?s:.*?))\{%-?\s*endNAME\s*-?%\}"
_PIECE = re.compile(r"\{%-?\s*(?P<tag>\w+|#)(?P<given>(?s:.*?))-?%\}|\{\{-?\s*(?P<value>(?s:[^{}]*?))-?\}\}")
_BOUND = re.compile(r"\{%-?\s*(?:assign|capture|for|tablerow|increment)\s+([\w-]+)")
_LOGIC = re.compile(r"\{%-?\s*(?:for|if|unless|case)\b")
_HTML_BLOCK = re.compile(r"<(table|ul|ol|dl)\b(?![^>]*markdown).*?</\1>", re.DOTALL)
_ARGUMENT = re.compile(r"""([\w-]+)\s*=\s*("[^"]*"|'[^']*'|\S+)""")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")


class _Jekyll(Environment):
    loop_iteration_limit = 5_000_000
    output_stream_limit = 50_000_000


class Liquid:
    def __init__(self, folder: Folder, includes: Path, site: dict[str, Any]) -> None:
        self._folder, self._includes = folder, includes
        self._uses = count()
        self._site = site | {"baseurl": ROOT}
        self._engine = engine = _Jekyll(strict_filters=False)  # as in Jekyll
        engine.filters |= {
            "relative_url": _from_the_root,
            "absolute_url": _from_the_root,
            "markdownify": str,
            "smartify": str,
            "slugify": lambda text, *_: slug(text),
            "array_to_sentence_string": lambda items, *_: ", ".join(map(str, as_list(items))),
            "group_by": _group_by,
            "sort": lambda items, key=None, *_: sorted(as_list(items), key=lambda each: _order(each, key)),
            "where": lambda items, key, wanted: [each for each in as_list(items) if _has(each, key, wanted)],
            "where_exp": lambda items, name, test: [each for each in as_list(items) if self._holds(test, {name: each})],
        }

    def _holds(self, test: str, values: dict[str, Any]) -> bool:
        return bool(self._engine.from_string(f"{{% if {test} %}}yes{{% endif %}}").render(values, site=self._site))

    def run(self, page: Page, values: dict[str, Any]) -> None:
        if "{{" not in page.text and "{%" not in page.text:
            return
        template = self._prepared(page, page.text, (page.file,), set())
        try:
            text = self._render(template, values)
        except LiquidError as error:
            if _LOGIC.search(template):
                page.hold_back()  # a condition may have kept some of it from readers
            why = f"this page's Liquid failed: {error.message}"
            text = _PIECE.sub(lambda piece: self._alone(page, piece, values, why), template)
        text = show(re.sub(f"{ROOT}[{ROOT}/]*", "/", text))
        if _LOGIC.search(template):  # whose tags leave blank lines and indents, which would end HTML or make code
            text = unindent(_HTML_BLOCK.sub(lambda block: re.sub(r"\n\s*", "\n", block[0]), text))
        page.text = text

    def _render(self, template: str, values: dict[str, Any]) -> str:
        return self._engine.from_string(template).render(site=self._site, page=values)

    def _alone(self, page: Page, piece: re.Match[str], values: dict[str, Any], why: str) -> str:
        try:
            return self._render(piece[0], values) or page.cannot_convert(piece[0], why)
        except LiquidError:
            return page.cannot_convert(piece[0], why)

    def _prepared(self, page: Page, text: str, within: tuple[Path, ...], names: set[str]) -> str:
        """With includes in place, and with only those tags left that the engine knows."""

        def piece(found: re.Match[str]) -> str:
            tag, given, code = found["tag"], (found["given"] or "").strip(), _QUOTED.sub("''", found[0])
            if not tag and not re.match(
                rf"(?:site|page|forloop|{'|'.join(names) or 'site'})\b|['\"].*\|", found["value"]
            ):
                return hide(found[0])  # such as {{damage}}, which the author can only have meant as text
            page.report.changes["Liquid"] += 1
            if tag in ("link", "post_url") and "{{" not in given:
                return ROOT + "_posts/" * (tag == "post_url") + given.strip("'\"").replace(" ", "%20")
            if tag in ("include", "include_cached", "include_relative"):
                return self._included(page, found, within, names)
            if tag and tag.removeprefix("end") not in (*self._engine.tags, "else", "elsif", "when"):
                return page.cannot_convert(found[0])
            unknown = {*re.findall(r"\|\s*(\w+)", code)} - self._engine.filters.keys()
            unknown |= {*re.findall(r"\bsite\.(github)\b", code)} - self._site.keys()
            if unknown:
                page.cannot_convert(found[0], f"run without '{min(unknown)}'")
            return re.sub(r"\{\{(.*?)\}\}", r"\1", found[0]).replace(".[", "[") if tag else found[0]  # as Ruby allows

        text = re.sub(_BLOCK.replace("NAME", "raw"), lambda raw: re.sub(r"[{}%]", _hidden, raw[2]), text)
        text = re.sub(_BLOCK.replace("NAME", "highlight"), _fenced, text)
        text = hide_code(text, flat=bool(_LOGIC.search(text)))
        text, comments = re.subn(_BLOCK.replace("NAME", "comment"), lambda note: comment(note[2]), text)
        page.report.changes["comments"] += comments
        text = re.sub(r"\{\{\s*site\.(?:github\.)?url\s*\}\}(?=/|\{[{%])", ROOT, text)
        names |= set(_BOUND.findall(text))
        return _PIECE.sub(piece, text)

    def _included(self, page: Page, found: re.Match[str], within: tuple[Path, ...], names: set[str]) -> str:
        name, *arguments = found["given"].split(maxsplit=1) or [""]
        start = within[-1].parent if found["tag"] == "include_relative" else self._includes
        file = file_at(name.strip("'\"/"), start, start)
        if file not in self._folder.files or file in within:
            return page.cannot_convert(found[0], "no such file in the folder")
        prefix = f"include{next(self._uses)}_"  # each use has arguments of its own
        text = without_front_matter(read_text(file)).removesuffix("\n")
        text = re.sub(r"(?m)^[ \t]+", "", text) if file.suffix == ".html" else text
        text = _PIECE.sub(lambda piece: re.sub(r"\binclude\.", prefix, piece[0]), text)
        given = "".join(
            f"{{% assign {prefix}{key} = {value} %}}" for key, value in _ARGUMENT.findall("".join(arguments))
        )
        return given + self._prepared(page, text, (*within, file), names | {rf"{prefix}\w+"})


def _hidden(found: re.Match[str]) -> str:
    return hide(found[0])


def _fenced(found: re.Match[str]) -> str:
    return f"```{''.join(found[1].split()[:1])}\n{found[2].strip(chr(10))}\n```"


def _from_the_root(address: object) -> str:
    return str(address) if "://" in str(address) else f"{ROOT}{address}"


def _has(item: Any, key: str, wanted: object) -> bool:
    value = nested(item, key)
    return str(wanted) in map(str, value if isinstance(value, list) else [value])


def _order(item: Any, key: str | None) -> tuple[float, str]:
    value = nested(item, key) if key else item
    return position(value), str(value)


def _group_by(items: Any, key: str) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for each in as_list(items):
        groups[str(nested(each, key) or "")].append(each)
    return [{"name": name, "items": held, "size": len(held)} for name, held in groups.items()]
