"""The mistakes that people make in typing YAML, each with a message that names it."""

import re

import yaml

_TEXT_IN_QUOTES = 'check the indentation, and put text that holds : # [ or { in "quotes"'
_CURLY_QUOTES = 'curly quotes do not hold text together; put it in "straight quotes"'
_BULLETS = "this looks like a list; start each item with a hyphen and a space"
_COMMENTS = "// does not start a comment here; remove it"

# What a line that can't be parsed looks like, and why it can't.
_UNPARSED = {
    r" *\t": "this line is indented with a tab; use spaces",
    r" *```": "this line fences code in a chat or in Markdown; remove it",
    r"(.*[\s,])?//": _COMMENTS,
    r" *\* ": _BULLETS,
    r" *(- +)?[\w -]+:[^\s/]|.*\w:[{\[]": "a space must follow the colon after a key",
    r".*[“„]": _CURLY_QUOTES,
}
# Text that parses, as something that nobody means.
_BULLETED = re.compile(r"-[^\W\d]|[•–] ")
_INDENT = re.compile(r"\s+")
_UNCLOSED = re.compile(r"[“„][^“”]*")
_NUMERIC = re.compile(r"[-+−]?\d")
_NO_COMMENT = re.compile(r" +#(\d| \d+\s*$|[0-9a-fA-F]{6}\s*($|#))")  # Agent #9, or a colour


class YamlMistakes:
    """Looks at the lines around a parser's event or error."""

    def __init__(self, source: bytes) -> None:
        self._lines = source.decode("utf-8-sig", "replace").splitlines()

    def _line(self, number: int) -> str:
        return self._lines[number] if 0 <= number < len(self._lines) else ""

    def behind_error(self, error: yaml.MarkedYAMLError) -> tuple[str, int, int]:
        """Why the parser stopped, and the line and column from 0. It often stops a line after the mistake."""
        marks = [(mark.line, mark.column) for mark in (error.problem_mark, error.context_mark) if mark] or [(0, 0)]
        for line, column in marks:
            for looks, message in _UNPARSED.items():
                if re.match(looks, self._line(line)[:1000]):
                    return message, line, column
        for above in (marks[0][0] - 1, 0):  # at the top, it takes the lines after it for more of its text
            if self._line(above).lstrip().startswith("//"):
                return _COMMENTS, above, 0
        begun = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        return f"{error.problem}{begun}; {_TEXT_IN_QUOTES}", *marks[0]

    def in_text(self, event: yaml.ScalarEvent) -> str | None:
        """What is amiss with a key or a value that has no quotes."""
        start, end, text = event.start_mark, event.end_mark, event.value
        if event.style or not (start and end):
            return None
        if _NO_COMMENT.match(self._line(end.line), end.column) and not _NUMERIC.match(text):
            return '# starts a comment, so the rest of this line is lost; put text that holds # in "quotes"'
        if text[:1].isalnum():  # as most is
            return None
        if _UNCLOSED.fullmatch(text):
            return _CURLY_QUOTES
        if _BULLETED.match(text) and _INDENT.fullmatch(self._line(start.line), 0, start.column):
            return _BULLETS
        return None

    def in_lone_key(self, key: yaml.ScalarEvent) -> str | None:
        """What is amiss with a key inside {...} that has no value."""
        if not (end := key.end_mark) or self._line(end.line).startswith(":", end.column):
            return None
        if key.value.startswith("//"):
            return _COMMENTS
        if ":" in key.value:
            return f"a space must follow the colon in '{key.value:.60}'"
        return f"'{key.value:.60}' has no value; inside {{...}}, put text that holds a comma in \"quotes\""
