"""Character files as people write them and get them wrong."""

from copy import deepcopy
from random import Random

from tests.browser.builder.wicks import WICK
from tests.pdf.sheets.creatures import seasoned

ODD_VALUES = [None, "", " ", True, "no", 0, -1, 3, "3.0", 2.5, "+2", "−1", 10**7, [], {}, ["x"], [None], "constructor"]
ODD_CODES = ["3D+2", "3d + 1", "d6", "2d6+3", "1d6−1", "5d6", "3d8", "0d6", "101d6", "3"]


def character_files(game, count):
    """Some are legal, some break rules and some can't be read."""
    names = [name for entry in game.rules.entries.values() for name in (entry.name, *entry.aliases[:1])]
    played = [game.character_model.model_validate(WICK)] * count if game.id == "lanterns" else seasoned(game, count)
    for seed, character in enumerate(played):
        rng = Random(seed)
        data = game.random_character(rng).as_written() if seed % 3 == 0 else character.as_written()
        if game.id == "green":
            data |= _purchases(game.rules, data, rng)
        for _ in range(rng.choice([0, 1, 1, 2, 4])):
            _disturb(data, names, rng)
        yield _retyped(data, rng) if seed % 2 else data


def _purchases(rules, data, rng):
    choices = [each.name for each in (*rules.domains.values(), *rules.characteristics.values())]
    own, traits = data["domains"] + data["characteristics"], list(data["traits"])
    more = [
        *({"swap": {"from": rng.choice(own), "to": rng.choice(choices)}} for _ in range(3)),
        *({"move_die": {"from": rng.choice(traits), "to": rng.choice(traits)}} for _ in range(3)),
        *[{"skill": rng.choice(list(rules.skills.values())).name}] * 2,
        {"hit_points": rng.randint(1, 9)},
    ]
    purchases = data.get("purchases", []) + rng.sample(more, rng.choice([0, 1, 1, 2, len(more)]))
    return {"purchases": deepcopy(rng.sample(purchases, len(purchases))), "xp": data.get("xp", 60)}


def _places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if key != "game":
            yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)


def _disturb(data, names, rng):
    holder, key = rng.choice(list(_places(data)))
    value, kind = holder[key], rng.randrange(6)
    if kind == 0:
        del holder[key]
    elif kind == 1 and isinstance(holder, list):
        holder.append(deepcopy(value))
    elif kind == 1:
        holder[rng.choice([key.upper(), key + "x"])] = deepcopy(value)
    elif kind == 2:
        holder[key] = deepcopy(rng.choice(ODD_VALUES))
    elif isinstance(value, int):
        holder[key] = value + rng.choice([-2, -1, 1, 2, 5])
    elif isinstance(value, str):
        holder[key] = rng.choice(ODD_CODES if value[:1].isdigit() else names)


def _retyped(value, rng):
    """The same file in other letter cases and spellings."""
    if isinstance(value, dict):
        return {
            rng.choice([key, key.title(), key.replace("_", " ")]): _retyped(each, rng) for key, each in value.items()
        }
    if isinstance(value, list):
        return [_retyped(each, rng) for each in value]
    if isinstance(value, str):
        return rng.choice([value.lower(), value.upper(), f" {value} ", value.split("/")[0].replace("rmor", "rmour")])
    return rng.choice([value, str(value)]) if isinstance(value, int) else value
