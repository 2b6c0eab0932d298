"""The modules from which a game's builder and fight page take their rules, their layout and whom to start from."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from d6srd.games.characters import FORMAT
from d6srd.games.playable import AnyPlayable
from d6srd.loading import Model
from d6srd.pdf.forms import Forms
from d6srd.project import Project
from d6srd.system.characters import Character
from d6srd.system.fields import LARGEST_NUMBER, LONGEST_LIST, Field
from d6srd.system.fight import as_fighter
from d6srd.system.formulas import Formula, parts_of
from d6srd.system.random_characters import NoRandomCharacterError
from d6srd.system.rolls import Roll

RANDOM_CHARACTERS = 100
SEARCHED_CHARACTERS = 24  # where a game does not say how to draw one, each takes a search


def builder_module(game: AnyPlayable, urls: Mapping[str, str], randoms: int = RANDOM_CHARACTERS) -> str:
    """`urls` gives the address of each entry that a page shows, by reference, from the game's folder."""
    character = game.engine.system.character
    count = randoms if character and character.random else min(randoms, SEARCHED_CHARACTERS)
    return _module(game, urls, enemy=None, random=list(_random_files(game, count)))


def fight_module(game: AnyPlayable, urls: Mapping[str, str], enemies: Mapping[str, Any]) -> str:
    """The fight page draws an enemy as the builder draws a character. `enemies` are the ready-made files, by id."""
    fight = game.engine.fight
    assert fight
    enemy = as_fighter(game.engine.declared("enemy"), fight.enemy)
    return _module(game, urls, fight=fight, enemy={"character": enemy, **_layout_parts(game, enemy)}, enemies=enemies)


def _module(game: AnyPlayable, urls: Mapping[str, str], **more: Any) -> str:
    system = game.engine.system
    character = system.character
    assert character
    script = game.engine.script(
        id=game.id,
        name=game.rules.name,
        format=FORMAT,
        limits={"list": LONGEST_LIST, "number": LARGEST_NUMBER},
        builder=system.builder,
        sheets=None,  # they wait in the system module until a PDF is asked for
        **_layout_parts(game, character),
        budget_inputs=_fields_behind(character.budget.has, character) if character.budget else [],
        cited=dict(_cited(game, urls, [character, system.builder, more.get("fight")])),
        ready_made=[file.creature.as_written() for file in game.characters],
        **more,
    )
    return f"export default {script};\n"


def _layout_parts(game: AnyPlayable, character: Character) -> dict[str, Any]:
    """What the usual layout follows from."""
    return {
        "rolls": {key: _roll(roll, character) for key, roll in game.engine.system.rolls.items()},
        "inputs_of": {key: _fields_behind(figure.formula, character) for key, figure in character.figures.items()},
        "readable": character.readable,
    }


def system_module(project: Project, game: AnyPlayable) -> str:
    """The game's characters and sheets, with no layout."""
    return f"export default {game.engine.script(enemy=None, sheets=Forms(project, game).sheets)};\n"


def _roll(roll: Roll, character: Character) -> dict[str, Any]:
    """Its `namesakes` fill a roll's inputs. With no layout, each of the `sources` is a button for one `input`."""
    types = {key: field.type for key, field in character.fields.items()}
    known = [key for key, field in roll.inputs.items() if key in character.figures or types.get(key) == field.type]
    numbers = ((key, field) for key, field in roll.inputs.items() if field.type == "number" and key not in known)
    found = ((key, sources) for key, field in numbers if (sources := _sources(key, field, character)))
    key, sources = next(found, (None, []))
    return {"name": roll.name, "namesakes": known, "input": key, "sources": sources}


def _sources(key: str, wanted: Field, character: Character) -> list[str]:
    """The ranks whose id is the input's in the plural, or else the numbers that have its `least` and `most`."""

    def bounds(field: Field) -> list[str]:
        return [bound.source for bound in (field.least, field.most) if bound]

    fields = {each: field for each, field in character.fields.items() if not field.play}
    plurals = (f"{key}s", f"{key}es", f"{key[:-1]}ies")
    ranks = [each for each, field in fields.items() if field.type == "ranks" and each in plurals]
    alike = [each for each, field in fields.items() if field.type == "number" and bounds(field) == bounds(wanted)]
    return ranks or (alike if len(alike) > 1 and len(bounds(wanted)) == 2 else [])


def _fields_behind(formula: Formula, character: Character) -> list[str]:
    """The fields that a formula rests on, through any number of figures."""
    names = {node.value.rpartition(".")[2] for node in character.behind(formula) if node.is_name}
    return [key for key in character.fields if key in names]


def _cited(game: AnyPlayable, urls: Mapping[str, str], parts: Any) -> Iterator[tuple[str, dict[str, str | None]]]:
    for name in dict.fromkeys(_rule_ids(parts)):
        if reference := game.rules.reference(name):
            entry = game.rules.entries[reference]
            yield name, {"name": entry.name, "text": entry.text, "url": urls.get(reference)}


def _rule_ids(part: Any) -> Iterator[str]:
    for key, inner in parts_of(part):
        if key in ("rule", "explain") and isinstance(part, Model):
            yield inner
        else:
            yield from _rule_ids(inner)


def _random_files(game: AnyPlayable, count: int) -> Iterator[dict[str, Any]]:
    """None, if the game can't draw them: `d6srd check` says why, and the builder goes without."""
    try:
        for seed in range(count):
            yield game.random_character(Random(seed)).as_written()
    except NoRandomCharacterError:
        return
