"""Turns MDX's components, Hugo's shortcodes and GitBook's blocks into Markdown. They share most of their names."""

import re
import textwrap
from collections.abc import Callable
from typing import Any

from d6srd.media_types import media_type
from d6srd.scaffold.importing.code import hide, hide_code, show, unindent
from d6srd.scaffold.importing.page import Page, comment

BRACED = r"\{(?:[^{}]++|" * 8 + r"\{\}" + r")*+\}" * 8
_PROPERTY = re.compile(rf"""(?:([\w-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|({BRACED})|([^\s"'=]+))""")
_MARGIN = re.compile(r"^(?:[\s>]|[-*+] |\d+[.)] )*")

_CALLOUTS = {"aside", "admonition", "callout", "hint", "notice", "alert"}
_CALLOUT_KINDS = {"note", "tip", "info", "warning", "caution", "danger", "important"}
_FOLDED = {"details", "expand", "spoiler", "accordion"}
_TITLED = {"tab", "tabitem", "card", "step"}
_LINKS = {"link", "linkcard", "linkbutton", "button", "embed", "file", "content-ref", "card"}
_PICTURES = {"image", "picture", "img", "figure"}
_WRAPPERS = {"tabs", "tabpane", "steps", "stepper", "cards", "cardgrid", "columns", "column", "filetree", "fragment"}
# Our pages have a menu of their own.
_DECORATION = {"icon", "toc", "tableofcontents", "tocinline", "doccardlist", "children", "section"}
_ABOUT_LOOKS = {"class", "classname", "style", "id", "key", "icon", "variant", "color", "width", "height", "size"}


Evaluate = Callable[[str], Any]
"""The value of what stands in braces, or None if it is code."""


def callout(kind: str, title: str, body: str) -> str:
    return textwrap.indent(f"[!{kind}] {title}".strip() + f"\n{body}", "> ", lambda _: True).rstrip("> \n")


def link(text: object, address: object) -> str:
    return f"[{text}]({str(address).replace(' ', '%20')})"


def expand(page: Page, kind: str, pattern: str, evaluate: Evaluate = lambda _: None) -> None:
    """`pattern` finds a tag, with groups for its `name` and `properties`, and for whether it is an `end` or `alone`."""
    if not re.search(pattern, page.text):
        return
    text, at = hide_code(page.text, flat=True), 0
    parts: list[str] = []
    opened: list[tuple[re.Match[str], int]] = []  # each with its place in `parts`
    for tag in re.finditer(pattern, text):
        parts.append(text[at : tag.start()])
        at = tag.end()
        if not tag["end"]:
            page.report.changes[kind] += 1
            opened.append((tag, len(parts)))
            parts.append("")
        names = [each["name"] for each, _ in reversed(opened)]
        if (tag["end"] or tag.groupdict().get("alone")) and tag["name"] in names:
            for _ in range(names.index(tag["name"])):  # a shortcode needs no end
                inner, start = opened.pop()
                parts[start] = _Component(page, inner, "", evaluate).in_place()
            own, start = opened.pop()
            parts[start:] = [_Component(page, own, "".join(parts[start:]), evaluate).in_place()]
    for tag, start in opened:
        parts[start] = _Component(page, tag, "", evaluate).in_place()
    if at:
        page.text = unindent(show(re.sub(r"\n(?:[ \t]*\n)+", "\n\n", "".join(parts) + text[at:])))


class _Component:
    def __init__(self, page: Page, tag: re.Match[str], body: str, evaluate: Evaluate) -> None:
        self.page, self.tag, self.name = page, tag, tag["name"].lower()
        self.body, self.is_block = textwrap.dedent(body).strip("\n").rstrip(), "\n" in body
        self.given: dict[str, Any] = {}  # those with no name are called 0, 1 and so on
        for name, *quoted, code, bare in _PROPERTY.findall(re.sub(r"\sclient:\S+", "", tag["properties"])):
            value = evaluate(show(code)) if code else "".join(quoted) + bare
            self.given[name.lower() or str(sum(map(str.isdigit, self.given)))] = value
        self.title = self.first("title", "label", "summary", "header", "name", "text")

    def first(self, *names: str) -> str:
        return next((_words(self.given[name]) for name in names if self.given.get(name)), "")

    def in_place(self) -> str:
        """A block keeps the margin of any list or quotation that it is in."""
        new = next(each for rule in (self._box, self._link, self._other, self._unknown) if (each := rule()) is not None)
        text, start = self.tag.string, self.tag.string.rfind("\n", 0, self.tag.start()) + 1
        line = text[start : self.tag.start()]
        follows_another = not line.strip() and text.endswith((">\n", "}}\n"), 0, start)
        if "\n" not in new and not self.is_block and not follows_another:
            return new
        margin = re.sub(r"[^>\s]", " ", _MARGIN.findall(line)[0])
        return f"\n\n{new}\n\n".replace("\n", f"\n{margin}")

    def _box(self) -> str | None:
        if self.name in _CALLOUTS | _CALLOUT_KINDS:
            kind = self.name if self.name in _CALLOUT_KINDS else self.first("type", "style", "color", "0").lower()
            return callout(kind if kind in _CALLOUT_KINDS else "note", self.title or self.first("1"), self.body.strip())
        if self.name in _FOLDED:
            return f"<details>\n<summary>{self.title or self.first('0')}</summary>\n\n{self.body}\n\n</details>"
        return None

    def _link(self) -> str | None:
        if self.name in _PICTURES and (address := self.first("src", "0")):
            picture = "!" + link(self.first("alt", "caption", "title"), address)
            return _blocks(picture, self.first("caption", "title"), self.body)
        if self.name not in _LINKS or not (address := self.first("href", "to", "url", "link", "src", "relref")):
            return None
        if self.body.startswith("[") and not self.title:  # GitBook writes the link out as well
            return self.body
        if not self.title and "\n" not in self.body:
            return link(self.body.strip() or address, address)
        return _blocks(link(self.title or address, address), self.first("description", "subtitle"), self.body) + "\n"

    def _other(self) -> str | None:
        if self.name in _TITLED:
            title = self.title or self.first("0", "value")
            return _blocks(title and f"**{title}**", self.body) + "\n"
        if re.fullmatch("h[1-6]", self.name):
            return f"{'#' * int(self.name[1])} {self.title or self.body or self.first('0')}\n"
        if self.name in ("code", "highlight") and (code := show(str(self.given.get("code") or self.body))):
            return hide(code if "```" in code else f"```{self.first('lang', '0')}\n{code}\n```")
        plain = {"badge": f"({self.title or self.body})", "comment": comment(self.body)}
        return self.body if self.name in _WRAPPERS | _DECORATION else plain.get(self.name)

    def _unknown(self) -> str:
        """The site's own. Its words and values are kept, since they may be rules, but what its code added is lost."""
        given = {key: value for key, value in self.given.items() if key not in _ABOUT_LOOKS and value not in (None, "")}
        lists = [_list_or_table(given.pop(key)) for key in list(given) if isinstance(given[key], list | dict)]
        title = next((f"**{_words(given.pop(key))}**" for key in ("title", "label", "name") if key in given), "")
        if title and isinstance(given.get("href"), str):
            title = link(title, given.pop("href"))
        is_picture = media_type(str(given.get("src"))).startswith("image/")
        picture = "!" + link(given.pop("alt", ""), given.pop("src")) if is_picture else ""
        values = ", ".join(_words(value if key.isdigit() else f"{key}: {value}") for key, value in given.items())
        note = self.page.cannot_convert(self.tag[0], "a component of the site's own: only its text is kept")
        is_whole = (self.body or lists) and None not in self.given.values()
        line = " ".join(filter(None, ("" if is_whole else note, picture, title, values and f"*({values})*")))
        return _blocks(line, *lists, self.body) if lists or self.is_block else f"{line} {self.body}".strip()


def _words(value: Any) -> str:
    held = value.values() if isinstance(value, dict) else value
    return ", ".join(map(_words, held)) if isinstance(value, list | dict) else " ".join(str(value).split())


def _blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _list_or_table(data: Any) -> str:
    if isinstance(data, dict):
        data = [f"{key}: {_words(value)}" for key, value in data.items()]
    if not data or not all(isinstance(each, dict) for each in data):
        return "\n".join(f"- {_words(each)}" for each in data)
    keys = list(dict.fromkeys(key for each in data for key in each))
    rows = [keys, ["---"] * len(keys), *([each.get(key, "") for key in keys] for each in data)]
    return "\n".join("| " + " | ".join(_words(cell).replace("|", r"\|") for cell in row) + " |" for row in rows)
