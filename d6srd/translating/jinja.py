"""Jinja's tags, as a translator's placeholders."""

import json
import re
from collections.abc import Callable, Iterator

from jinja2 import Environment, TemplateSyntaxError

from d6srd.languages.messages import PLACEHOLDER, Message, Slot
from d6srd.languages.syntaxes import Code, Syntax, name_for
from d6srd.templating.environment import SYNTAX

_COUNT = re.compile(
    r"""(?<![\w.])count\((?P<number>[^"']+?), *(["'])(?P<one>[\w ]+)\2(?:, *(["'])(?P<many>[\w ]+)\4)?\)"""
)
_ONE_VALUE = re.compile(r"\{\{ *([\w.]+(?:\[[^\[\]]+\])?) *\}\}")


class Jinja(Syntax):
    def code_in(self, text: str) -> Iterator[Code]:
        """Broken syntax is the page's to report, so all that follows it counts as code."""
        at = start = 0
        try:
            for _, kind, value in Environment(**SYNTAX).lex(text):
                begins = text.index(value.strip(), at)
                at = begins + len(value.strip())
                if kind.endswith("_begin"):
                    start = begins
                elif kind.endswith("_end"):
                    yield Code(start, at, prints=kind in ("variable_end", "raw_end"))
                    start = at
        except TemplateSyntaxError:
            yield Code(start, len(text), prints=False)

    def slot(self, source: str) -> Slot:
        if not source.startswith("{{"):
            return Slot("text", source)
        value, style = source[2:-2].strip("-+ \n"), ""
        if counted := _COUNT.fullmatch(value):
            value, style = counted["number"], f":{counted['one']}/{counted['many'] or counted['one'] + 's'}"
        elif value.replace(" ", "").endswith("|words"):
            value, style = value.rpartition("|")[0], ":words"
        return Slot(
            name_for(value), source, style, lambda style: f"{{{{ ({value})|styled({json.dumps(style[1:])}) }}}}"
        )

    def shown(self, source: str) -> str:
        """A word from the data that code may compare is translated only as it is printed."""
        return f"{{{{ {value[1]}|term }}}}" if (value := _ONE_VALUE.fullmatch(source)) else source

    def with_plurals(self, source: str, translate: Callable[[Message], str | None]) -> str:
        def translated(counted: re.Match[str]) -> str:
            message = Message([self.slot(f"{{{{ {counted[0]} }}}}")])
            found = PLACEHOLDER.search(translate(message) or "")
            return f"({message.fill(found[0], str)[2:-2]})" if found else counted[0]

        return _COUNT.sub(translated, source)

    def harmless(self, words: str) -> str:
        return words.replace("{", "&#123;")
