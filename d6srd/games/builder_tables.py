"""The tables that every game's character builder needs."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from d6srd.games.characters import FORMAT, Character, CreatureFile
from d6srd.games.entries import Entry
from d6srd.games.rules import Rules
from d6srd.loading import fold
from d6srd.loading.names import SPELLINGS

RANDOM_CHARACTERS = 100


def shared_tables(
    rules: Rules, ready_made: Sequence[CreatureFile], random_character: Callable[[Random], Character]
) -> dict[str, Any]:
    """The shape of a character file, the rules to cite, and the characters to start from."""
    pool = [random_character(Random(seed)) for seed in range(RANDOM_CHARACTERS)]
    return {
        "id": pool[0].game,
        "name": rules.name,
        "format": FORMAT,
        "schema": pool[0].model_json_schema(),
        "spellings": SPELLINGS,
        "rules": {
            rule.id: {"name": rule.name, "text": rule.text, "url": f"{rule.page}/#{rules.anchor(f'rules.{rule.id}')}"}
            for rule in rules.rules.values()
        },
        "ready_made": [file.creature.as_written() for file in ready_made],
        "random": [character.as_written() for character in pool],
    }


def entry_table(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """Entries in order, each with the other names by which `find` knows it."""
    return [
        entry.model_dump(mode="json", exclude={"status", "aliases", "terms", "covers"}, exclude_none=True)
        | {"known_as": [fold(name) for name in (*entry.name.split("/"), *entry.aliases)]}
        for entry in entries
    ]
