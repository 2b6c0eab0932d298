"""Fenced blocks: coloured code, folded doctests, and the stat blocks of Obsidian's Fantasy Statblocks."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from html import escape
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

_INFO = re.compile(r"\s*\{? *\.?(?P<language>[\w+#-]*)(?:.*\btitle=(?P<quote>[\"'])(?P<title>.*?)(?P=quote))?")
FOR_THE_PLUGIN = {"layout", "columns", "columnwidth", "columnheight", "forcecolumns", "dice", "bestiary", "statblock"}
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")  # what the plugin means by six `stats`
_PROSE = ("desc", "description", "text")
MEANINGFUL_KEYS = {"name", "stats", *_PROSE, *FOR_THE_PLUGIN}  # any other is only a label
_SHORT = 24  # characters: such values share a line

Inline = Callable[[Any], str]


def fences_plugin(md: MarkdownIt) -> None:
    def fence(renderer: Any, tokens: Sequence[Token], at: int, options: Any, env: dict[str, Any]) -> str:
        token, info = tokens[at], _INFO.match(tokens[at].info)
        language, title = (info["language"].lower(), info["title"]) if info else ("", None)
        attributes = renderer.renderAttrs(token)
        if language == "statblock":
            abilities = {key: env["words"].get(f"ability_{key.lower()}") for key in _ABILITIES}
            if block := _stat_block(token.content, lambda text: md.renderInline(_lines(text), {}), abilities):
                return f'<div class="statblock"{attributes}>{block}</div>\n'
            env["faults"].append(("this stat block is not plain YAML, so it shows as code", "```statblock"))
        name = f'<span class="filename">{escape(title)}</span>' if title else ""
        code = f"<pre><code>{_coloured(token.content, language)}</code></pre>"
        code = f'<div class="highlight" data-language="{language}"{attributes}>{name}{code}</div>'
        if language != "pycon":
            return f"{code}\n"
        title = env["words"]["proof"]
        return title and f'<details class="proof"><summary>{escape(title)}</summary>{code}</details>\n'

    md.add_render_rule("fence", fence)


def _coloured(code: str, language: str) -> str:
    if not language or not (lexer := _lexer(language)):
        return escape(code)
    from pygments import highlight
    from pygments.formatters import HtmlFormatter

    return str(highlight(code, lexer, HtmlFormatter(nowrap=True)))


@cache
def _lexer(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name  # slow to import, and most pages have no code

    with suppress(ValueError):
        return get_lexer_by_name(language, stripnl=False)


def _lines(value: Any) -> str:
    return str(value).strip().replace("\n", "<br>")


def has_alias(written: str) -> bool:
    """Aliases can make a few lines of YAML into millions."""
    return any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(written, yaml.CBaseLoader))


def _stat_block(written: str, inline: Inline, labels: dict[str, str]) -> str:
    """Every value is shown under its own key, since each game has keys of its own. Empty if it can't be read."""
    with suppress(yaml.YAMLError, RecursionError):
        if not has_alias(written) and isinstance(values := yaml.load(written, yaml.CBaseLoader), dict):
            shown = {key: value for key, value in values.items() if value and key.lower() not in FOR_THE_PLUGIN}
            name = f'<p class="statblock-name">{inline(shown.pop("name"))}</p>' if "name" in shown else ""
            return name + "".join(_parts(shown, inline, labels))
    return ""


def _parts(values: dict[str, Any], inline: Inline, labels: dict[str, str]) -> Iterator[str]:
    stats = values.get("stats")
    if isinstance(stats, list) and len(stats) == len(_ABILITIES):
        values = {key: value for key, value in values.items() if key != "stats"} | dict(
            zip(_ABILITIES, stats, strict=True)
        )
    sections = {key: value for key, value in values.items() if _is_section(value)}
    figures = {key: _value(value, inline) for key, value in values.items() if key not in sections}
    rows = (
        f"<div{' class=long' * (len(value) > _SHORT)}><dt>{escape(labels.get(key) or key_label(key))}</dt>"
        f"<dd>{value}</dd></div>"
        for key, value in figures.items()
    )
    yield f"<dl>{' '.join(rows)}</dl>" if figures else ""
    for key, items in sections.items():
        yield f'<p class="statblock-part">{escape(key_label(key))}</p>{_items(items, inline)}'


def _is_section(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) and item.keys() & {"name", *_PROSE} for item in value)


def _items(items: list[Any], inline: Inline) -> str:
    def one(item: Any) -> str:
        if not isinstance(item, dict):
            return _value(item, inline)
        name = f"<b>{inline(item['name'])}</b>" if item.get("name") else ""
        rest = {key: value for key, value in item.items() if key != "name" and value}
        text = [
            _value({key: rest[key]} if key not in _PROSE else rest[key], inline)
            for key in rest
            if not _is_section(rest[key])
        ]
        inner = "".join(_items(value, inline) for value in rest.values() if _is_section(value))
        return " — ".join(filter(None, [name, *text])) + inner

    return f"<ul>{''.join(f'<li>{one(item)}</li>' for item in items)}</ul>"


def _value(value: Any, inline: Inline) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{escape(key_label(key))} {_value(each, inline)}" for key, each in value.items())
    return ", ".join(_value(each, inline) for each in value) if isinstance(value, list) else inline(value)


def key_label(key: str) -> str:
    """
    >>> [key_label(key) for key in ("hp", "levelOrdinal", "nastier_traits")]
    ['HP', 'Level ordinal', 'Nastier traits']
    """
    if " " in key and key[0].isupper():  # it is written as it should show
        return key
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", key)
    return words.upper() if len(words) <= 2 or words.isupper() else words.capitalize()
