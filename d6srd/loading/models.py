"""The base of every model: frozen, forgiving of spelling and strict about meaning."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WrapValidator, model_validator
from pydantic_core import PydanticKnownError

from d6srd.errors import D6srdError
from d6srd.loading.document import Document
from d6srd.loading.names import fold
from d6srd.loading.unquoted import is_word, listed
from d6srd.loading.validation_errors import faults_of

M = TypeVar("M", bound=BaseModel)

_WHOLE = re.compile(r"([-+−–—]?) ?([0-9]{1,100})(?:\.00?)?")


def _number(typed: Any) -> Any:
    """Left to itself, pydantic would read true as 1, and 1.000 too."""
    if not isinstance(typed, bool | str):
        return typed
    if not (number := _WHOLE.fullmatch(unicodedata.normalize("NFKC", str(typed)).strip())):
        raise PydanticKnownError("int_parsing")
    return int(number[2]) * (1 if number[1] in "+" else -1)


Whole = Annotated[int, BeforeValidator(_number)]
"""A whole number, typed with any sign: `+2`, `-2` or `−2`."""

Word = BeforeValidator(lambda typed: typed.strip().lower() if isinstance(typed, str) else typed)
"""For a choice of keywords in any letter case: `Annotated[Literal["pool", "extra"], Word]`."""


def like(example: str) -> WrapValidator:
    """Follows a pattern, so that a mismatch is told with an example and not with the pattern."""

    def check(typed: Any, validate: Callable[[Any], str]) -> str:
        try:
            return validate(typed)
        except ValidationError:
            raise ValueError(f"'{typed!s:.60}' should be written like {example}") from None

    return WrapValidator(check)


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
        """Accept keys in any spelling, take an empty value as left out, and a list without its brackets."""
        if not isinstance(typed, dict):
            return typed
        tidy: dict[str, Any] = {}
        keys = _keys(cls)
        for written, value in typed.items():
            key, kind = keys.get(fold(written)) or (written, None)
            if key in tidy:
                raise ValueError(f"'{key}' is given twice, in two spellings; keep one")
            if kind is None:
                tidy[key] = value
            elif kind is str and value is not None:
                tidy[key] = str(value).lower() if isinstance(value, bool) else value
            elif value is not None and not is_word(value, "null", "none"):
                tidy[key] = listed(value) if kind in (tuple, list) else value
        return tidy


@cache
def _keys(model: type[BaseModel]) -> dict[str, tuple[str, Any]]:
    """Each key by its folded form, with the type of its value: `tuple`, say, for any tuple."""
    kinds = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    return {fold(key): (key, get_origin(kind) or kind) for key, kind in kinds.items()}


def validate(model: type[M], document: Document) -> M:
    """The document as a model, or an error with every fault in it."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise D6srdError(*document.problems(faults_of(error, model, document))) from None
