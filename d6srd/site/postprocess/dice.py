"""Finds the dice in a page's prose, and marks each with the notation that web/site/dice.js rolls."""

import re
from collections.abc import Iterator
from contextlib import suppress

from lxml import html

from d6srd.dice import Dice
from d6srd.errors import D6srdError
from d6srd.pages.page import Page, from_tree, to_tree
from d6srd.pages.parsing import HEADINGS
from d6srd.project import Project

# Names, code, and whatever already answers a tap.
_UNTOUCHED = {
    *HEADINGS,
    *("thead", "dt", "caption", "cite", "code", "pre", "kbd", "samp", "svg", "math", "script", "style", "template"),
    *("a", "button", "summary", "label", "select", "textarea"),
}
_TITLES = {"admonition-title", "statblock-name"}

_LETTER = "A-Za-z0-9_À-ÖØ-öø-ɏ"  # not \w, since Chinese and Japanese put no space around dice
_MODIFIER = r"(?:r[or](?:[<>]=)?\d+|(?:k[hl]?|d[hl])\d*|[<>]=\d+|!!|!(?=[-+,)kd>]| [a-z]))"  # else ! ends a sentence
_POOL = rf"(?:[1-9]\d{{0,2}}D(?![\d%F])|(?:[1-9]\d{{0,2}})?[dD](?:\d{{1,4}}|%|F)){_MODIFIER}*(?!(?!x\d)[{_LETTER}])"
_NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?![{_LETTER}/]|[.,]\d)"
_SUM = rf"{_POOL}(?:\s?[+−]\s?{_POOL}|\s?[-+−–×x*]\s?{_NUMBER})*"  # between two pools, a dash means "to"
_DICE = re.compile(
    rf"(?<![{_LETTER}−#@\\])(?<![A-Za-z0-9]\.)(?<!\d,(?=\d{{3}}))(?<![\s(]-)"
    rf"(?:\({_SUM}\)\s?[×x*]\s?{_NUMBER}|(?:\d+\s?\+\s?)?{_SUM})"
)
_ANY = re.compile(r"[dD](?:[\d%F]|(?<=\dD))")  # with one first letter, `re` scans several times as fast
_LONE = re.compile(r"[dD](?:\d+|%|F)")
_USUAL = re.compile(r"d(?:[23468]|10|12|20|30|66|100|666|%|F)", re.IGNORECASE)
_DOUBTFUL = re.compile(r"\d+D|D\w+")  # 3D, or room D4, unless the page writes its dice that way
_IN_CAPITALS = re.compile(r"(?<!\w)\d+D(?:\d|\s?\+\s?\d)")
_NEXT_WORD = re.compile(r"[ \xa0]([^\W\d]+)|-(?![dD]\d)[^\W\d]|['’.][a-z]")


class DiceInText:
    def __init__(self, project: Project) -> None:
        self._project = project
        games = [game.rules for game in project.games.values()]
        names = [project.settings.title, *(rules.name for rules in games), *(rules.source.title for rules in games)]
        self._names = [name for name in names if _ANY.search(name) and not _DICE.fullmatch(name)]
        self._name_words = project.strings["dice_name_words"].casefold().split()

    def marked(self, body: str, page: Page) -> str:
        """On a page of no game, dice roll only if every game reads them the same way."""
        games = [game for game in self._project.games.values() if page.game in (None, game.id)]
        way, *other_ways = {game.engine.system.dice_in_text for game in games} or {"total"}
        if other_ways or way == "plain" or not _ANY.search(body):
            return body
        tree = to_tree(body)
        in_capitals = bool(_IN_CAPITALS.search(" ".join(tree.itertext())))

        def split(text: str, holder: html.HtmlElement) -> tuple[str, list[html.HtmlElement]]:
            if any(map(_is_untouched, (holder, *holder.iterancestors()))):
                return text, []
            found, spans = list(self._found(text, in_capitals=in_capitals)), []
            starts = [*(match.start() for match, _ in found), None]
            for (match, dice), end in zip(found, starts[1:], strict=True):
                spans.append(span := html.Element("span", {"class": f"dice-{way}", "data-notation": str(dice)}))
                span.text, span.tail = match[0], text[match.end() : end]
            return text[: starts[0]], spans

        for element in list(tree.iter()):
            if element.text and _ANY.search(element.text):
                element.text, element[:0] = split(element.text, element)
            if element.tail and element is not tree and _ANY.search(element.tail):
                element.tail, spans = split(element.tail, element.getparent())
                for span in reversed(spans):
                    element.addnext(span)
        return from_tree(tree)

    def _found(self, text: str, *, in_capitals: bool) -> Iterator[tuple[re.Match[str], Dice]]:
        for name in self._names:
            text = text.replace(name, "_" * len(name))
        for match in _DICE.finditer(text):
            if not (self._is_a_name(match) or (_DOUBTFUL.fullmatch(match[0]) and not in_capitals)):
                with suppress(D6srdError):
                    yield match, Dice.parse(match[0].replace(",", ""))

    def _is_a_name(self, match: re.Match[str]) -> bool:
        """As in "the d20 System", "d6-based" or "d20.org"."""
        if not _LONE.fullmatch(match[0]):
            return False
        if not _USUAL.fullmatch(match[0]):
            return True
        after = _NEXT_WORD.match(match.string, match.end())
        return bool(after and (not after[1] or after[1][0].isupper() or after[1].casefold() in self._name_words))


def _is_untouched(element: html.HtmlElement) -> bool:
    is_name = element.tag == "strong" and "data-rule" in element.attrib
    is_title = not _TITLES.isdisjoint(element.get("class", "").split())
    return element.tag in _UNTOUCHED or "data-no-roll" in element.attrib or is_name or is_title
