"""Reads YAML that was written for another tool as that tool would, with its dates and merge keys, within our limits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from d6srd.loading.reader import MOST_BYTES, MOST_DEPTH, MOST_VALUES, TOO_DEEP, TOO_MANY


class ForeignLoader(yaml.CSafeLoader):
    """For `yaml.load`. Every fault is a `YAMLError` with its place."""

    def __init__(self, text: str) -> None:
        _Limits(yaml.parse(text, yaml.CSafeLoader)).check()
        super().__init__(text)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError) as error:  # such as a thirteenth month, or `!!bool maybe`
            raise _error(node, f"this value can't be read ({error}); put it in quotes if it is text") from None


class _Size(NamedTuple):
    """Of a value, once its aliases are written out."""

    values: int = 1
    depth: int = 0


class _Limits:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str | None, _Size] = {}
        self.values = 0

    def check(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                self.measure(event, 0)

    def measure(self, event: Any, depth: int) -> _Size:
        is_alias = isinstance(event, yaml.AliasEvent)
        size = self.anchors.get(event.anchor, _Size()) if is_alias else _Size()
        self.values += size.values
        if depth + size.depth > MOST_DEPTH or self.values > MOST_VALUES:
            raise _error(event, TOO_MANY if self.values > MOST_VALUES else TOO_DEEP)
        if isinstance(event, yaml.ScalarEvent):
            size = _Size(1 + len(event.value) // (MOST_BYTES // MOST_VALUES))  # a long text weighs as many values
        elif not is_alias:
            self.anchors[event.anchor] = _Size(depth=MOST_DEPTH)  # an alias within itself would never end
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                part = self.measure(inner, depth + 1)
                size = _Size(size.values + part.values, max(size.depth, part.depth + 1))
        self.anchors[event.anchor] = size
        return size


def _error(at: Any, message: str) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=message, problem_mark=at.start_mark)
