"""Who wrote a game or an edition of it, and on what terms it may be reused."""

from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from d6srd.errors import hint
from d6srd.loading import Model, fold


class License(NamedTuple):
    name: str
    url: str


LICENSES = {
    "CC-BY-4.0": License("CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/"),
    "CC-BY-SA-4.0": License("CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
    "CC0-1.0": License("CC0 1.0", "https://creativecommons.org/publicdomain/zero/1.0/"),
}


def license_id(typed: str) -> str:
    """A licence's SPDX id, from any usual spelling.

    >>> license_id("cc by-sa"), license_id("CC0 1.0")
    ('CC-BY-SA-4.0', 'CC0-1.0')
    """
    for known in LICENSES:
        if fold(typed) in (fold(known), fold(known.rpartition("-")[0])):
            return known
    raise ValueError(f"unknown licence '{typed}'{hint(typed, LICENSES)} (other terms go under `notice`)")


def web_address(typed: str) -> str:
    if typed and (not typed.startswith(("https://", "http://")) or any(mark in typed for mark in ' \n"<>')):
        raise ValueError(f"'{typed}' is not a web address; write one that starts with https:// and has no spaces")
    return typed


WebAddress = Annotated[str, AfterValidator(web_address)]


class Source(Model):
    title: str = Field(description="The work, as its author names it.")
    author: str = Field(min_length=1)
    url: WebAddress = ""
    license: Annotated[str, AfterValidator(license_id)] | None = Field(None, examples=list(LICENSES))
    notice: str = Field("", description="The terms of reuse in words, where no listed licence applies.")
    changes: str = Field("", description="How this differs from the work that it builds on.")

    @model_validator(mode="after")
    def _has_terms(self) -> Self:
        if not (self.license or self.notice):
            raise ValueError("the terms of reuse are missing; give a `license` or a `notice`")
        return self
