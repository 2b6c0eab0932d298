"""Finds the sentences among the layout of a Markdown or HTML source."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any

import yaml
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from d6srd.languages.gaps import UNTRANSLATED
from d6srd.languages.messages import TAG, Message
from d6srd.languages.sentences import ATTRIBUTES, MASKED, STATEMENT, VALUE, Edit, Sentences
from d6srd.languages.syntaxes import Quoted
from d6srd.pages.markdown import parser
from d6srd.pages.markdown.fences import FOR_THE_PLUGIN, MEANINGFUL_KEYS, has_alias, key_label
from d6srd.pages.markdown.raw_html import closed_tags
from d6srd.project.comments import JOINED

_STATEMENT = re.compile(STATEMENT)
_STATEMENT_LINE = re.compile(rf"(?:[ \t]*(?:{STATEMENT}|\x02))+[ \t]*")
_BETWEEN_STATEMENTS = re.compile(rf"[^\ue001\ue002](?:{VALUE}|[^\ue001])*")
_KEYWORD = re.compile(r"\{%[-+]?\s*(end)?(?:if|for|call|filter|with)\b")
_CALLOUT = re.compile(r"(\[![^\]\n]+\][+-]?)[^\n]*")
_BREAK = re.compile(rf"(?: {{2,}}|\\)\n|{STATEMENT}")
_BREAK_OR_CELL = re.compile(rf"{_BREAK.pattern}|(?<!\\)\|")  # in a table that only its loops complete
_HTML = re.compile(
    r"""`[^`\n]*`|<(style|script)\b.*?</\1>|<!.*?>|</?(?P<name>[a-zA-Z][\w:-]*)(?P<attributes>(?:[^<>"']|"[^"]*"|'[^']*')*+)>""",
    re.DOTALL,
)
_WITHIN_A_SENTENCE = re.compile("abbr|b|br|cite|code|em|i|kbd|mark|q|s|strong|sub|sup|u")
_READ_ALOUD = re.compile(r'\s(?:title|alt|aria-label|placeholder)="([^"]*)"')
_STYLE_BLOCK = re.compile(r"\{%[-+]?\s*block \w*style\b.*?(?=\{%[-+]?\s*endblock)", re.DOTALL)
_MARGIN = re.compile(r"^[ >]*>", re.MULTILINE)  # of a quotation or a callout
_SCALAR = re.compile(r"""(?:[>|][-+\d]*\s+)?(["']?)(?P<text>.*)\1""", re.DOTALL)
_BREAKS_QUOTES = re.compile(r'(\{\{.*?\}\})|["\\]')

# What stands before, after or around a sentence without being part of it.
_BEFORE = re.compile(rf"(?:[\s>|\x02·]+|(?:[-+*]|\d+[.)]|#+|:) +|{VALUE}\n(?=\s*[A-Z*_\ue000])|{ATTRIBUTES})*")
_AFTER = re.compile(rf"(?:[\s|\x02·]|\s\^[\w-]+|\s{ATTRIBUTES}|(?<=[.!?])(?:\s+{VALUE})++)*$")
_AROUND = re.compile(r"(\*\*|\*|_)((?:(?!\1).)+)\1|<(\w+)>([^<>]*)</\3>", re.DOTALL)

_UNSAFE = {"markdown": r"[<|^\\`{]", "html": "[<{]", "attribute": '[<"{]'}
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+#>=:~/!?.)])(?=[-+#>=:~/!? ]|$)")


class MarkupSentences(Sentences):
    """Each sentence that stays in the original ends with a mark."""

    def as_markdown(self) -> str:
        """The parser is shown no line that holds only statements, so that the table or list around one is whole."""
        lines = self.masked.split("\n")
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        shown = [at for at, line in enumerate(lines) if not _STATEMENT_LINE.fullmatch(line)]
        tokens: list[Token] = []
        markdown = parser(bare_addresses=False)
        markdown.block.parse(
            "".join(f"{lines[at]}\n" for at in shown), markdown, {"closed": closed_tags(self.masked)}, tokens
        )
        edits, at = list[Edit](), 0
        for token in tokens:
            read: Any = {"inline": partial(self._html, kind="markdown"), "html_block": self._html}.get(token.type)
            read = self._stat_block if token.type == "fence" and token.info.strip() == "statblock" else read
            if read and token.map:
                first, last = (
                    shown[min(line, len(shown) - 1)] for line in (token.map[0], max(token.map[0], token.map[1] - 1))
                )
                if span := self._find(token.content, max(at, starts[first]), starts[last + 1]):
                    edits += read(*span)
                    at = span[1]
        return self._finished(edits)

    def as_html(self) -> str:
        for style in _STYLE_BLOCK.finditer(self.source):
            if style.start() in self.code:  # it is masked as one statement
                self.markup.update(each.start() for each in MASKED.finditer(self.masked, *style.span()))
                self.masked = (
                    self.masked[: style.start() + 1] + STATEMENT[1] * (len(style[0]) - 1) + self.masked[style.end() :]
                )
        return self._finished(list(self._html(0, len(self.source))))

    def _finished(self, edits: list[Edit]) -> str:
        tags = (tag.span() for tag in _HTML.finditer(self.masked))
        self.markup.update(each.start() for span in tags for each in MASKED.finditer(self.masked, *span))
        return self.written(edits)

    def _find(self, content: str, start: int, end: int) -> tuple[int, int] | None:
        """Where a block's text is. The parser has taken off its indentation, and the backslash of a bar."""
        found = []
        for piece in filter(None, map(str.strip, re.split(r"[\n|]", content))):
            if (begins := self.masked.find(piece, start, end)) < 0:
                return None
            found.append(begins)
            start = begins + len(piece)
        return (found[0], start) if found else None

    def _html(self, start: int, end: int, kind: str = "html") -> Iterator[Edit]:
        """In HTML, most tags end a sentence. In Markdown only those of a block do, and those that hold a statement."""
        for tag in _HTML.finditer(self.masked, start, end):
            name, attributes = (tag["name"] or "").lower(), (tag["attributes"] or "").strip(" /")
            if kind == "markdown":
                ends_it = name in (*block_names, "button", "noscript") or STATEMENT[0] in attributes
            else:
                is_inline = name == "a" or (_WITHIN_A_SENTENCE.fullmatch(name) and not attributes)
                ends_it = tag[0][0] != "`" and not is_inline
            if ends_it:
                yield from self._prose(start, tag.start(), kind)
                start = tag.end()
                for attribute in _READ_ALOUD.finditer(self.masked, *tag.span()) if name else ():
                    yield from self._prose(*attribute.span(1), "attribute")
        yield from self._prose(start, end, kind)

    def _stat_block(self, start: int, end: int) -> Iterator[Edit]:
        start = self.masked.rfind("\n", 0, start) + 1
        plain = _MARGIN.sub(lambda margin: " " * len(margin[0]), self.masked[start:end])
        with suppress(yaml.YAMLError, RecursionError):  # which the page reports
            if not has_alias(plain):
                yield from self._stats(yaml.compose(plain, yaml.BaseLoader), start, plain)

    def _stats(self, node: yaml.Node | None, offset: int, plain: str) -> Iterator[Edit]:
        if isinstance(node, yaml.SequenceNode):
            yield from (edit for each in node.value for edit in self._stats(each, offset, plain))
        elif isinstance(node, yaml.MappingNode):
            pairs = [(key, value) for key, value in node.value if isinstance(key, yaml.ScalarNode)]
            # A key that came twice would lose a value.
            taken = MEANINGFUL_KEYS | {key.value.lower() for key, _ in pairs}
            for key, value in (pair for pair in pairs if pair[0].value.lower() not in FOR_THE_PLUGIN):
                start, end = offset + key.start_mark.index, offset + key.end_mark.index
                if key.value not in MEANINGFUL_KEYS and not MASKED.search(key.value):
                    label = Sentences(key_label(key.value), Quoted(), partial(self._translate_at, start)).as_text()
                    if label != key_label(key.value) and label.lower() not in taken:
                        taken.add(label.lower())
                        yield Edit(start, end, _in_quotes(label))
                yield from self._stats(value, offset, plain)
        elif node:
            first, written = node.start_mark.index, plain[node.start_mark.index : node.end_mark.index].rstrip()
            inner = _SCALAR.fullmatch(written)
            start, end = (offset + first + at for at in inner.span("text")) if inner else (0, 0)
            if translated := self.translated(start, end, partial(_escaped, "html")):
                yield Edit(offset + first, offset + first + len(written), _in_quotes(translated))
            elif self.message(start, end).has_words:
                yield Edit(end, end, UNTRANSLATED)

    def _translate_at(self, start: int, message: Message, _: int) -> str | None:
        return self._translate(message, start)

    def _prose(self, start: int, end: int, kind: str = "markdown") -> Iterator[Edit]:
        """A line break or a statement ends a sentence, unless the statement opens and closes within it."""
        if callout := _CALLOUT.match(self.masked, start, end):
            yield from self._prose(callout.end(1), start := callout.end(), kind)
        groups, inside = dict(self._groups(start, end)), start
        text = self.masked[start:end].strip()
        is_rows = kind == "markdown" and "|" in (text[:1], text[-1:])
        for found in (_BREAK_OR_CELL if is_rows else _BREAK).finditer(self.masked, start, end):
            if found.start() >= (inside := groups.get(found.start(), inside)):
                yield from self._sentence(start, found.start(), kind, groups)
                start = found.end()
        yield from self._sentence(start, end, kind, groups)

    def _groups(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Each outermost `{% if %}…{% endif %}` or the like that has its words on its own line."""
        opened: list[re.Match[str]] = []
        for found in _STATEMENT.finditer(self.masked, start, end):
            keyword = _KEYWORD.match(self.source, found.start())
            if keyword and not keyword[1]:
                opened.append(found)
            elif keyword and opened and self.masked[(first := opened.pop()).end()] != "\n" and not opened:
                yield first.start(), found.end()

    def _sentence(self, start: int, end: int, kind: str, spans: dict[int, int]) -> Iterator[Edit]:
        self.message(start, end)  # to note which code prints here, before any is trimmed off
        start, end = self._trimmed(start, end, kind)
        within = {span: list(self._within(*span, kind)) for span in spans.items() if start <= span[0] < end}
        groups = {span: self.written(edits, *span) for span, edits in within.items()}
        if (translated := self.translated(start, end, partial(_escaped, kind), groups)) is None:
            yield from (edit for edits in within.values() for edit in edits)
            if kind != "attribute" and self.message(start, end, groups).has_words:
                yield Edit(end, end, UNTRANSLATED)
            return
        if kind == "markdown":
            translated = _STARTS_A_BLOCK.sub(lambda mark: f"{mark[1]}&#{ord(mark[2])};", translated)
        lost = self.source.count("\n", start, end) - translated.count("\n")
        yield Edit(start, end, JOINED * lost + translated)

    def _within(self, start: int, end: int, kind: str) -> Iterator[Edit]:
        for found in _BETWEEN_STATEMENTS.finditer(self.masked, start, end):
            yield from self._prose(*found.span(), kind)

    def _trimmed(self, start: int, end: int, kind: str) -> tuple[int, int]:
        text = self.masked[start:end]
        if kind != "markdown":
            start, end = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
        elif (before := _BEFORE.match(text)) and (after := _AFTER.search(text, max(before.end(), len(text) - 500))):
            start, end = start + before.end(), start + after.start()
        around = _AROUND.fullmatch(self.masked, start, max(start, end))
        return around.span(2 if around[2] else 4) if around else (start, max(start, end))


def _in_quotes(text: str) -> str:
    """As YAML, once its Jinja has run."""
    return '"' + _BREAKS_QUOTES.sub(lambda found: found[1] or f"\\{found[0]}", text) + '"'


def _escaped(kind: str, words: str, message: Message) -> str:
    """A translator's words can't open a table's cell, code, or a tag that the original has not."""
    unsafe, tags = re.compile(_UNSAFE[kind]), {"<br>", *TAG.findall(message.id)}

    def as_text(found: re.Match[str]) -> str:
        is_the_authors = found[0] in tags or (found[0] == "\\" and "\\" in message.id)
        return found[0] if is_the_authors else unsafe.sub(lambda mark: f"&#{ord(mark[0])};", found[0])

    return re.sub(f"{TAG.pattern}|{unsafe.pattern}", as_text, words)
