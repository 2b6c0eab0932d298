"""The base of every model: frozen, forgiving of spelling, strict about meaning, and plain in its errors."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from d6srd.errors import D6srdError, hint
from d6srd.loading.document import Document, Fault
from d6srd.loading.names import fold

M = TypeVar("M", bound=BaseModel)

_EXPECTED = {
    "bool": "true or false",
    "dict": "a set of `key: value` lines",
    "model": "a set of `key: value` lines",
    "int": "a whole number",
    "float": "a number",
    "list": "a list, like [a, b]",
    "tuple": "a list, like [a, b]",
    "string": "text",
}


def _number(typed: Any) -> Any:
    if isinstance(typed, bool):  # pydantic would read true as 1
        return str(typed).lower()
    return typed.replace("−", "-").replace("–", "-") if isinstance(typed, str) else typed


Whole = Annotated[int, BeforeValidator(_number)]
"""A whole number, typed with any sign: `+2`, `-2` or `−2`."""

Word = BeforeValidator(lambda typed: typed.strip().lower() if isinstance(typed, str) else typed)
"""For a choice of keywords in any letter case: `Annotated[Literal["pool", "extra"], Word]`."""


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, typed: Any) -> Any:
        """Accept keys in any spelling, take an empty value as left out, and a lone value as a list of one."""
        if not isinstance(typed, dict):
            return typed
        tidy: dict[str, Any] = {}
        for written, value in typed.items():
            key, field = _fields(cls).get(fold(written), (written, None))
            if key in tidy:
                raise ValueError(f"'{key}' is given twice, in two spellings; keep one")
            if field is None:
                tidy[key] = value
            elif value is not None:
                tidy[key] = _shaped(value, field)
        return tidy


@cache
def _fields(model: type[BaseModel]) -> dict[str, tuple[str, FieldInfo]]:
    return {fold(field.alias or name): (field.alias or name, field) for name, field in model.model_fields.items()}


def _shaped(value: Any, field: FieldInfo) -> Any:
    if field.annotation is str and isinstance(value, bool):
        return str(value).lower()
    if get_origin(field.annotation) in (tuple, list) and isinstance(value, str | int):
        return [value]
    return value


def validate(model: type[M], document: Document) -> M:
    """The document as a model, or an error with every fault in it."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        faults = (Fault(each["loc"], _explain(each, model)) for each in error.errors())
        raise D6srdError(*document.problems(faults)) from None


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str) and "[" not in step), None)
    subject, kind, typed = f"'{key}'" if key else "the file", error["type"], error["input"]
    if kind == "extra_forbidden":
        schema = model.model_json_schema()
        return f"unknown key {subject}{hint(str(key), _keys_at(schema, error['loc'][:-1], schema.get('$defs', {})))}"
    if kind == "missing":
        return f"{subject} is missing; add it"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    shown = {dict: "`key: value` lines", list: "a list", type(None): "empty"}.get(type(typed), f"'{typed!s:.60}'")
    if kind.endswith(("_type", "_parsing", "_from_float")) and (expected := _EXPECTED.get(kind.split("_")[0])):
        return f"{subject} should be {expected}, not {shown}"
    return f"{subject} {error['msg'].partition(' ')[2]}".replace(" after validation", "") + (
        "" if isinstance(typed, dict | list) else f", not {shown}"
    )


def _keys_at(schema: Any, path: tuple[str | int, ...], definitions: dict[str, Any]) -> Iterator[str]:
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
        inner = schema.get("properties", {}).get(path[0]) or schema.get("additionalProperties") or schema.get("items")
        yield from _keys_at(inner, path[1:], definitions)
