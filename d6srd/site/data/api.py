"""Each game as one JSON file for other tools. Within v1, keys are added but never renamed or removed."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from d6srd.games import Game
from d6srd.games.characters import CreatureFile, Enemy
from d6srd.games.entries import Status
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.games.sources import Source
from d6srd.loading import slug
from d6srd.pages.homes import nearest_home
from d6srd.pages.page import Homes, Page
from d6srd.project import Project
from d6srd.project.credits import Credit, credit_line, credits
from d6srd.site.data.schemas import PublishedSchema, editor_schemas

API = "api/v1"

R = TypeVar("R")
C = TypeVar("C")
N = TypeVar("N")

_URL = "Absolute if the site knows its address, else relative to this file. Null if no page shows it."


class _Shape(BaseModel):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


class IndexEntry(_Shape):
    id: str = Field(description="Stable: it outlives any change of name.")
    collection: str = Field(
        description="Its values are at rules[collection][id]. Within an entry, a path: classes.bard.features."
    )
    name: str
    status: Status = Field(description="stated by the author, a ruling between readings, or a house rule.")
    url: str | None = Field(description=_URL)


class ReadyMade(_Shape, Generic[C]):
    id: str
    url: str | None = Field(description=_URL)
    file: C = Field(description="A character or enemy file, as d6srd reads it.")
    figures: dict[str, Any] = Field(description="What the rules derive from the file.")


class GameData(_Shape, Generic[R, C, N]):
    schema_url: str = Field(alias="$schema")
    id: str
    name: str
    version: str = Field(description="The version of the rules.")
    url: str | None = Field(description=_URL)
    source: Source = Field(description="The original work and its licence or other terms.")
    credits: list[Credit] = Field(description="The original work, then each edition that built on it.")
    credit_line: str = Field(description="Print this wherever you reuse the data.")
    rules: R
    entries: dict[str, IndexEntry] = Field(description="Every named thing, by collection.id.")
    characters: list[ReadyMade[C]]
    enemies: list[ReadyMade[N]]


def api_files(project: Project, pages: Mapping[str, Page], homes: Homes) -> Iterator[tuple[str, bytes]]:
    for game in project.games.values():
        own_pages = [page for page in pages.values() if page.game == game.id]
        yield f"{API}/{game.id}.json", _json(_game_data(project, game, own_pages, homes))
        yield f"{API}/{game.id}.schema.json", _json(_game_schema(game))
    for name, schema in editor_schemas(project):
        yield f"{API}/schemas/{name}.json", _json(schema)


def _game_schema(game: Game[Any]) -> dict[str, Any]:
    creatures = (game.character_model, game.enemy_model) if isinstance(game, Playable) else (Any, Any)
    model: Any = GameData.__class_getitem__((game.rules_model, *creatures))
    return {**model.model_json_schema(mode="serialization", schema_generator=PublishedSchema), "title": game.rules.name}


def _game_data(project: Project, game: Game[Any], pages: list[Page], homes: Homes) -> dict[str, Any]:
    def url(page: Page | None, anchor: str = "") -> str | None:
        return f"{project.settings.site_url or '../../'}{page.url}{anchor and '#' + anchor}" if page else None

    by_item = {page.item: page for page in reversed(pages)}
    lists = {str(page.meta.get("shows")): page for page in reversed(pages) if "for_each" not in page.meta}

    def ready_made(playable: AnyPlayable, file: CreatureFile) -> dict[str, Any]:
        if isinstance(file.creature, Enemy):
            address = url(lists.get("enemies"), slug(file.id)) or url(by_item.get(file.reference))
        else:
            address = url(by_item.get(file.reference) or lists.get("characters"))
        creature, figures = file.creature.model_dump(mode="json"), playable.judge(file.creature).figures
        return {"id": file.id, "url": address, "file": creature, "figures": figures}

    rules = game.rules
    return {
        "$schema": f"{game.id}.schema.json",
        "id": game.id,
        **rules.model_dump(mode="json", include={"name", "version", "source"}),
        "url": url(min(pages, key=lambda page: (page.url != f"{game.id}/", len(page.url)), default=None)),
        "credits": list(map(asdict, credits(project, game))),
        "credit_line": credit_line(project, game),
        "rules": rules.model_dump(mode="json"),
        "entries": {
            reference: entry.model_dump(include={"id", "name", "status"})
            | {"collection": reference.rpartition(".")[0]}
            | {"url": url(homes.get((game.id, shown)), rules.anchor(shown))}
            for reference, entry in rules.entries.items()
            for shown in [nearest_home(homes, game.id, reference)]
        },
        "characters": [ready_made(game, file) for file in game.characters] if isinstance(game, Playable) else [],
        "enemies": [ready_made(game, file) for file in game.enemies] if isinstance(game, Playable) else [],
    }


def _json(data: dict[str, Any]) -> bytes:
    return json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
