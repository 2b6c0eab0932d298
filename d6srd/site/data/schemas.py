"""JSON Schemas, from the same models that read the files."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import core_schema

from d6srd.games import Game
from d6srd.games.declared_fields import Declared, collections_model, open_collections
from d6srd.games.entries import OpenEntry
from d6srd.games.playable import AnyPlayable, Playable
from d6srd.games.rules import OpenRules
from d6srd.project import Project
from d6srd.project.settings import Settings
from d6srd.system.fields import Field
from d6srd.system.model import SYSTEM, System
from d6srd.system.named_boxes import blank_scope, entries_in, samples_of

Schema = dict[str, Any]


class _Schema(GenerateJsonSchema):
    def generate(self, schema: core_schema.CoreSchema, mode: JsonSchemaMode = "validation") -> Schema:
        return {"$schema": self.schema_dialect, **super().generate(schema, mode)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # it would only repeat the key


class PublishedSchema(_Schema):
    """For JSON that we write. It allows other keys, so that a copy of it still holds once we have added some."""

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        made = super().model_schema(schema)
        made.pop("additionalProperties", None)
        return made


class _EditorSchema(_Schema):
    """For YAML that people write, where d6srd takes a number for text, one item for a list, and an empty key."""

    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Schema:
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, listed["items"], {"type": "null"}]} if "items" in listed else listed

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        made = super().model_schema(schema)
        made["properties"] = {key: value for key, value in made["properties"].items() if not value.get("readOnly")}
        return made


class _HouseRulesSchema(_EditorSchema):
    """House rules give only what differs, and `null` removes."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False

    def model_field_schema(self, schema: core_schema.ModelField) -> Schema:
        return {"anyOf": [super().model_field_schema(schema), {"type": "null"}]}

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        made = super().dict_schema(schema)
        made.pop("minProperties", None)
        return made | {"additionalProperties": {"anyOf": [made.get("additionalProperties", True), {"type": "null"}]}}


def editor_schemas(project: Project) -> Iterator[tuple[str, Schema]]:
    """A schema for each kind of file that a project holds, by name. Authors' own games all share `data`."""
    yield "d6srd", _for_editors(Settings)
    yield "house-rules", _house_rules(project)
    yield "system", _for_editors(System)
    shared = {}
    for game in project.games.values():
        data = {key: value for key, value in _for_editors(game.rules_model).items() if key != "required"}
        if isinstance(game, Playable):
            yield f"{game.id}-character", _creature(game, "character", game.character_model)
            yield f"{game.id}-enemy", _creature(game, "enemy", game.enemy_model)
        if not isinstance(game.rules, OpenRules):
            yield f"{game.id}-data", data  # each file holds only some of the keys
        else:
            shared["data"] = data | {"additionalProperties": _maybe_a_collection()}
            if game.engine.system.collections:
                yield f"{game.id}-data", (declared := _with_collections(game))
                shared["data"] = declared if len(project.settings.games) == 1 else shared["data"]
    yield from shared.items()


@cache
def _for_editors(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(schema_generator=_EditorSchema)


def _creature(game: AnyPlayable, section: str, model: type[BaseModel]) -> Schema:
    """It offers the names of entries, and allows others, as d6srd does aliases. A ready-made file needs no `game`."""
    schema, samples = _for_editors(model), samples_of(game.engine, section)
    blank, keys = blank_scope(game.engine, section), dict(schema["properties"])
    for key, field in game.engine.declared(section).fields.items():
        entries = field.of and (blank.value(field.of, {}).values() or entries_in(samples[key]))
        keys[key] = _offering(keys[key], field, entries or ())
    return schema | {"properties": keys, "required": [key for key in schema["required"] if key != "game"]}


def _offering(schema: Schema, field: Field, entries: Iterable[dict[str, Any]]) -> Schema:
    if not (names := [entry["name"] for entry in entries]):
        return schema
    offered = {"anyOf": [{"enum": names}, {}]}
    ranks = {"properties": dict.fromkeys(names, schema.get("additionalProperties", {}))}
    by_type: dict[str, Schema] = {"choice": offered, "choices": {"items": offered}}
    return schema | by_type.get(field.type, ranks)


def _data_model(game: Game[Any]) -> type[BaseModel]:
    declared = open_collections(game.rules, game.engine.system.collections)
    return collections_model(declared, game.rules_model) if declared else game.rules_model


def _with_collections(game: Game[Any]) -> Schema:
    """An author's data, with the fields that its collections declare."""
    schema = _data_model(game).model_json_schema(schema_generator=_EditorSchema)

    def offer(holder: Schema, declared: Declared) -> None:
        for name, each in declared.items():
            entry = schema["$defs"][holder["properties"][name]["additionalProperties"]["$ref"].rpartition("/")[2]]
            blank = game.engine.library.inner(dict.fromkeys(each.fields or ()))
            for key, field in (each.fields or {}).items():
                entry["properties"][key] = _offering(
                    entry["properties"][key], field, blank.value(field.of, {}).values()
                )
            offer(entry, each.collections)

    offer(schema, open_collections(game.rules, game.engine.system.collections))
    return {key: schema[key] for key in schema if key != "required"} | {"additionalProperties": _maybe_a_collection()}


def _maybe_a_collection() -> Schema:
    """An author's own key may hold anything. In case it holds entries, their keys are offered."""
    keys = _for_editors(OpenEntry)["properties"]
    return {"additionalProperties": {"if": {"required": ["name"]}, "then": {"properties": keys}}}


def _house_rules(project: Project) -> Schema:
    by_game = {game.id: _data_model(game) for game in project.games.values()}
    models: list[Any] = [System, *dict.fromkeys(by_game.values())]
    wanted: list[Any] = [(model, "validation", TypeAdapter(model).core_schema) for model in models]
    references, definitions = _HouseRulesSchema().generate_definitions(wanted)
    system = {"anyOf": [references[System, "validation"], {"type": "null"}]}
    for game in project.games.values():
        name = references[by_game[game.id], "validation"]["$ref"].rpartition("/")[2]
        definitions[name]["properties"][SYSTEM] = system
    games = {
        game.id: {"anyOf": [references[by_game[game.id], "validation"], {"type": "null"}]}
        for game in project.games.values()
    }
    return {"$schema": _Schema.schema_dialect, "title": "House rules", "properties": games, "$defs": definitions}
