"""The shape of the ideas from which random characters are drawn."""

from pydantic import Field

from d6srd.games.green.entries import Id
from d6srd.loading import Model


class Role(Model):
    """Its ids are preferences: one that house rules have removed is passed over."""

    concept: str
    domains: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = Field((), description="The Traits that it favours.")
    weapons: tuple[Id, ...] = ()
    gear: tuple[str, ...] = ()


class Ideas(Model):
    first_names: tuple[str, ...] = Field(min_length=1)
    surnames: tuple[str, ...] = Field(min_length=1)
    roles: tuple[Role, ...] = Field(min_length=1)
