"""Puts pydantic's errors in plain words."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from d6srd.errors import hint
from d6srd.loading.document import UNKNOWN_KEY, Document, Fault, KeyPath, matching_key

# By the type of pydantic's error.
_EXPECTED = {
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "a set of `key: value` lines"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
    **dict.fromkeys(("list_type", "tuple_type"), "a list, like [a, b]"),
    "string_type": "text",
}
_DEMANDS = {
    "literal_error": "should be {expected}",
    "greater_than": "should be greater than {gt}",
    "greater_than_equal": "should be greater than or equal to {ge}",
    "less_than": "should be less than {lt}",
    "less_than_equal": "should be less than or equal to {le}",
    "too_short": "should have at least {min_length} item{s}",
    "too_long": "should have at most {max_length} item{s}",
    "string_too_short": "should have at least {min_length} character{s}",
    "string_too_long": "should have at most {max_length} character{s}",
}


def faults_of(error: ValidationError, model: type[BaseModel], document: Document) -> Iterator[Fault]:
    for each in error.errors(include_url=False):
        path = each["loc"]
        if each["type"] == "extra_forbidden":
            yield Fault(path, f"unknown key '{path[-1]}'{_key_hint(model, path)}", kind=UNKNOWN_KEY)
        elif each["type"] == "missing" and document.holds(path):
            yield Fault(path, f"'{path[-1]}' is empty; give it a value")
        elif each["type"] == "missing" and path in document.overlaid:
            yield Fault(path, f"'{path[-1]}' can't be removed, as the rules need it; give it a value instead")
        else:
            yield Fault(path, _explain(each))


def _explain(error: ErrorDetails) -> str:
    path, kind, typed = error["loc"], error["type"], error["input"]
    key = next((step for step in reversed(path) if isinstance(step, str) and "[" not in step), None)
    subject = f"'{key}'" if key else "the file"
    subject = f"item {path[-1] + 1} of {subject}" if path and isinstance(path[-1], int) else subject
    if kind == "missing":
        return f"{subject} is missing; add it"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    shown = {dict: "`key: value` lines", list: "a list", type(None): "empty"}.get(type(typed), f"'{typed!s:.60}'")
    if kind in _EXPECTED:
        return f"{subject} should be {_EXPECTED[kind]}, not {shown}"
    if kind not in _DEMANDS:
        return f"{subject} can't be {shown}: {error['msg']}"
    bounds = error["ctx"]
    demand = _DEMANDS[kind].format(**bounds, s="s" * (bounds.get("min_length", bounds.get("max_length")) != 1))
    return f"{subject} {demand}, not {len(typed) if kind in ('too_short', 'too_long') else shown}"


def _key_hint(model: type[BaseModel], path: KeyPath) -> str:
    """The key that was meant, or the heading that it has slipped out from."""
    schema, (*above, typed) = _schema(model), path
    definitions = schema.get("$defs", {})
    keys = list(_keys_at(schema, tuple(above), definitions))
    headings = [key for key in keys if matching_key(list(_keys_at(schema, (*above, key), definitions)), typed)]
    if len(headings) == 1:
        return f"; it belongs under '{headings[0]}'"
    return hint(str(typed), keys) or (f"; choose from {', '.join(keys)}" if keys else "")


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _keys_at(schema: Any, path: KeyPath, definitions: dict[str, Any]) -> Iterator[str]:
    """The keys that a JSON Schema allows at `path`."""
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        yield from _keys_at(definitions[schema["$ref"].rpartition("/")[2]], path, definitions)
    elif "anyOf" in schema:
        for branch in schema["anyOf"]:
            yield from _keys_at(branch, path, definitions)
    elif not path:
        yield from (key for key, value in schema.get("properties", {}).items() if not value.get("readOnly"))
    else:
        inner = schema.get("properties", {}).get(path[0]) or schema.get("additionalProperties")
        inner = inner or (isinstance(path[0], int) and schema.get("items"))
        yield from _keys_at(inner, path[1:], definitions)
