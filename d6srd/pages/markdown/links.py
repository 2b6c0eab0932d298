"""Obsidian's `[[links]]` and `![[embeds]]`, and addresses with spaces in them, which MkDocs allows.

Every link is marked with how it was written, for d6srd.pages.links to resolve.
"""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from d6srd.pages.markdown.state import push_span

WRITTEN_AS = "data-written"  # markdown, wiki or embed; a link in raw HTML has none
LABEL = "data-label"  # what follows the | of a wiki link

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
_SPACED = re.compile(r"""\( *((?:[^\s()]|\([^()\n]*\)| (?![ "')]))++)(?: +(["'])(.{0,1000}?)\2)? *\)""")
_OPEN_BRACKETS = re.compile(r"[!^]?\[(?=(?:[^\[\]]*+\[){20})")
_LOOKS_LIKE_A_PATH = re.compile(r"^#|/|\.[a-zA-Z]\w{1,7}(?:#|$)")


def links_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("link", "open_brackets", _open_brackets)
    md.inline.ruler.before("link", "wiki_link", _wiki_link)
    md.inline.ruler.after("image", "spaced_link", _spaced_link)
    md.add_render_rule("link_open", _marked_link)
    md.add_render_rule("image", _marked_image)


def _open_brackets(state: StateInline, silent: bool) -> bool:
    """No label nests so deep, and each rule for a link would search for the end of every one."""
    if not (found := _OPEN_BRACKETS.match(state.src, state.pos, state.posMax)):
        return False
    state.append_pending("" if silent else found[0])
    state.pos = found.end()
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        name, label = found[2].strip(), (found[3] or "").strip()
        state.push("link_open", "a", 1).attrs = {
            "href": name,
            WRITTEN_AS: "embed" if found[1] else "wiki",
            LABEL: label,
        }
        if label:
            push_span(state, *found.span(3))
        else:
            note, _, heading = name.rpartition("#") if "#" in name else (name, "", "")
            shown = heading if heading and not (note and heading[0] == "^") else note.rpartition("/")[2]
            state.push("text", "", 0).content = shown.removesuffix(".md")
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _spaced_link(state: StateInline, silent: bool) -> bool:
    is_image = state.src.startswith("![", state.pos)
    if state.src[(start := state.pos + is_image)] != "[":
        return False
    end = parseLinkLabel(state, start, not is_image)
    found = _SPACED.match(state.src, end + 1, state.posMax) if end > 0 else None
    if not (found and _LOOKS_LIKE_A_PATH.search(found[1]) and state.md.validateLink(found[1])):
        return False
    if not silent:
        token = state.push("image", "img", 0) if is_image else state.push("link_open", "a", 1)
        token.attrs = {"src" if is_image else "href": found[1], **({"title": found[3]} if found[3] else {})}
        if is_image:
            token.children = [Token("text", "", 0, content=state.src[start + 1 : end])]
        else:
            push_span(state, start + 1, end)
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _marked_link(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    tokens[at].attrs.setdefault(WRITTEN_AS, "markdown")
    return renderer.renderToken(tokens, at, options, env)


def _marked_image(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    tokens[at].attrs.setdefault(WRITTEN_AS, "markdown")
    return renderer.image(tokens, at, options, env)
