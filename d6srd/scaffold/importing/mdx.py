"""Turns MDX into Markdown. None of its JavaScript is run: only values that are written out are read."""

import html
import re
from pathlib import Path
from typing import Any

import json5

from d6srd.files import read_text
from d6srd.scaffold.importing.code import hide_code, show, unindent
from d6srd.scaffold.importing.components import BRACED, expand
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.links import MEDIA, file_at
from d6srd.scaffold.importing.older_markdown import convert_tables
from d6srd.scaffold.importing.page import Page, comment, nested, without_front_matter

_MODULE_LINES = rf"""^(?:import\s+(?:[\w*\s,{{}}]+\sfrom\s*)?["'].*
                      | export\s+(?:const|let|function|default)\b(?:{BRACED}|[^\n]|\n(?!\n|import|export))*)\n?"""
_IMPORT = re.compile(r"""import\s+(\w+)\s+from\s*["'](.+?)["']""")
_TAG = rf"""<(?P<end>/?)(?P<name>NAME)(?P<properties>(?:\s(?:"[^"]*"|'[^']*'|{BRACED}|[^<>"'{{/]|/(?!>))*+)?)(?P<alone>/?)>"""  # noqa: E501
_COMPONENT = _TAG.replace("NAME", r"[A-Z][\w.]*")
_BLOCK_TAG = r"^[ \t]*</?(?:div|section|details|summary|aside|center|blockquote)\b[^\n]*>[ \t]*\n(?=[ \t]*[^<\s])"


def literal_after(pattern: str, script: str) -> Any:
    """The value that is written out after a pattern in JavaScript, if there is one.

    >>> literal_after("sidebar:", "go({ // sidebar: 1\\n sidebar: [{ label: 'Gear', }], run: () => 1 })")
    [{'label': 'Gear'}]
    """
    found = re.search(rf"^(?:(?!//).)*?\b(?:{pattern})\s*(?=\S)", script, re.M)
    return json5.parse(script[found.end() :], consume_trailing=False)[0] if found else None


def convert_mdx(page: Page, folder: Folder, root: Path, *, strict: bool = True) -> None:
    """Without `strict`, braces that hold code are left as text."""
    values: dict[str, Any] = {"frontmatter": page.meta, "frontMatter": page.meta}

    def evaluate(braced: str) -> Any:
        code = re.sub(r"^(?:require|useBaseUrl)\((.*)\)(?:\.default)?$", r"\1", braced[1:-1].strip())
        value = nested(values, *code.removesuffix(".src").split(".")) if code else ""
        if value is None and code:
            value = code[1:-1] if re.fullmatch(r"`[^`$]*`", code) else json5.parse(code)[0]
        return value

    def element(tag: re.Match[str]) -> str:
        def attribute(found: re.Match[str]) -> str:
            value = evaluate(show(found[2]))
            return f'{found[1]}"{html.escape(str(value))}"' if isinstance(value, str | int | float) else ""

        return re.sub(rf"(\s[\w-]+=)({BRACED})", attribute, tag[0]).replace(" className=", " class=")

    def expression(found: re.Match[str]) -> str:
        if found["braced"] is None:
            return element(found) if found["name"].islower() else found[0]
        if note := re.fullmatch(r"\{\s*/\*(.*)\*/\s*\}", found[0], re.DOTALL):
            return comment(note[1])
        if isinstance(value := evaluate(show(found[0])), str | int | float) and (
            strict or (isinstance(value, str) and value)
        ):
            return str(value)
        return page.cannot_convert(found[0]) if strict and re.search(r"\w[.(\[][\w'\"(]", found[0]) else found[0]

    text = _without_modules(page, page.text, page.file, folder, root, values)
    tags = _TAG.replace("NAME", r"[A-Za-z][\w.-]*")
    text = re.sub(rf"(?P<braced>\{{\s*/\*(?s:.*?)\*/\s*\}}|(?<!\\){BRACED})|{tags}", expression, text)
    text = show(re.sub(_BLOCK_TAG, "\\g<0>\n", re.sub("</?>", "", text), flags=re.M))
    page.report.changes["pages of MDX"] += strict or text != page.text
    page.text = text
    expand(page, "components", _COMPONENT, evaluate)
    page.text = unindent(page.text) if strict else page.text
    convert_tables(page)


def _without_modules(
    page: Page, text: str, file: Path, folder: Folder, root: Path, values: dict[str, Any], within: tuple[Path, ...] = ()
) -> str:
    """With its code hidden, and any Markdown that it imports in place. Pictures and constants go into `values`."""
    parts: dict[str, str] = {}

    def read(found: re.Match[str]) -> str:
        script = show(found[0])
        for name, address in _IMPORT.findall(script):
            target = file_at(address, file.parent, root)
            if target.suffix.lower() in MEDIA:
                values[name] = address
            elif target.suffix in (".md", ".mdx") and target in folder.files and target not in within:
                part = without_front_matter(read_text(target))
                parts[name] = _without_modules(page, part, target, folder, root, values, (*within, target))
        if constant := re.match(r"export const (\w+)", script):
            values[constant[1]] = literal_after(r"\w+\s*=", script)
        return ""

    text = re.sub(_MODULE_LINES, read, hide_code(text, flat=True), flags=re.M | re.VERBOSE)
    return re.sub(r"<([A-Z]\w*)\s*/>", lambda tag: parts.get(tag[1], tag[0]), text)
