"""Characters for the sheets: random ones in mid-campaign, not all of them legal, and the fullest."""

from random import Random

NAME = "Łucja Nguyễn Ωμέγα Їжак"
SHARED = {
    "name": NAME,
    "player": "Siobhán Ní Dhuibhir",
    "concept": "A lighthouse keeper's apprentice who has never seen the sea by day",
    "description": "Tall, sunburnt and always carrying something that drips. Hums when she is lying.",
    "gear": ["Storm lantern", "Forty feet of tarred rope", "Tide tables, last year's"],
    "notes": "Owes the ferryman a favour.\nKnows where the second key is.",
}
FULLEST = {
    "d6lite": {
        **SHARED,
        "game": "d6lite",
        "campaign": "The Drowned Parishes",
        "cp": 20,
        "earned_cp": 30,
        "skills": {f"Lore of the Coast, volume {letter}": 2 + at % 4 for at, letter in enumerate("ABCDEFGHIJKL")},
        "fights_with": "Lore of the Coast, volume D",
        "traits": ["Jumpy"],
        "equipment": ["Heavy armor"],
        "conditions": [{"cause": f"Cracked rib {at}", "dice": at - 3} for at in (1, 2, 4, 5)],
        "setbacks": 2,
        "setback_note": "Thrown down the cellar steps",
        "party_initiative": -2,
    },
    "green": {
        **SHARED,
        "game": "green",
        "age": "17",
        "cash": "$12.50",
        "domains": ["School", "Bike"],
        "characteristics": ["Easygoing", "Heroic", "Scrappy"],
        "traits": {"Might": "2d6+1", "Moves": "4d6+2", "Will": "3d6", "Insight": "3d6+1", "Panache": "2d6"}
        | {"Skirmish": "3d6+2", "Luck": "3d6"},
        "psychic": True,
        "powers": [f"Bends spoon {letter}" for letter in "ABCDEFG"],
        "weapons": ["Pistol", "Sword", "Bow", "Bare knuckles", "Maul"],
        "armor": ["Scale mail", "Helm", "Buckler"],
        "xp": 400,
        "purchases": [
            *({"skill": name} for name in ("Quickness", "Melee (Small)", "Serendipity", "Sneak") for _ in range(3)),
            *({"skill": name} for name in ("Kismet", "Guts", "Sway", "Ranged weapons (Firearms)")),
            {"hit_points": 4},
            {"move_die": {"from": "Luck", "to": "Might"}},
            {"swap": {"from": "Bike", "to": "Weird"}},
            {"skill": "Climbing"},
        ],
        "damage": 19,
        "ppp_spent": 10,
        "spent": ["Heroic"],
        "in_effect": ["Heroic"],
        "kismet_used": True,
        "tokens_earned": 4,
        "tokens_held": 3,
    },
}


def character(game, data):
    return game.character_model.model_validate(data)


def seasoned(game, count):
    """Some random characters, each with advancement, equipment and a state of play."""
    play = {"d6lite": _lite_play, "green": _green_play}[game.id]
    for rng in map(Random, range(count)):
        new = game.random_character(rng).as_written()
        yield character(game, new | play(game.rules, new, rng))


def _some(rng, collection, most):
    return [each.name for each in rng.sample(list(collection.values()), rng.randint(0, min(most, len(collection))))]


def _lite_play(rules, new, rng):
    return {
        "cp": rng.choice([None, 0, 12]),
        "earned_cp": rng.randint(0, 40),
        "skills": new["skills"] | {f"Knack {at}": rng.randint(1, 9) for at in range(rng.randint(0, 9))},
        "traits": _some(rng, rules.traits, 2),
        "equipment": _some(rng, rules.equipment, 3),
        "conditions": [{"cause": "Mud", "dice": rng.randint(-2, 2)} for _ in range(rng.randint(0, 4))],
        "setbacks": rng.randint(0, rules.setback_limit),
        "party_initiative": rng.choice([None, -2, 2]),
    }


def _green_play(rules, new, rng):
    skills = _some(rng, rules.learnable, 12)
    purchases = [{"skill": name} for name in skills for _ in range(rng.randint(1, rules.ranks.top))]
    purchases += [{"hit_points": rules.xp.hit_points_gained * rng.randint(1, 20)}] * rng.randint(0, 2)
    ranked = sorted(new["traits"], key=new["traits"].get)
    if new["traits"][ranked[0]] < "3":
        purchases += [{"move_die": {"from": ranked[-1], "to": ranked[0]}}]
    psychic = rng.random() < 0.4
    return {
        "traits": new["traits"] | rng.choice([{}, {}, {ranked[2]: f"{rng.randint(1, 5)}d6+{rng.randint(0, 2)}"}]),
        "xp": rng.randint(0, 400),
        "purchases": rng.sample(purchases, len(purchases)),
        "weapons": _some(rng, rules.weapons, 5),
        "armor": _some(rng, rules.armor, 3),
        "damage": rng.choice([0, rng.randint(1, 50)]),
        "psychic": psychic,
        "powers": ["Levitation"] * rng.randint(0, 7 * psychic),
        "ppp_spent": rng.randint(0, 45 * psychic),
        "spent": new["characteristics"][: rng.randint(0, 2)],
        "tokens_earned": rng.randint(0, 3 * ("easygoing" in rules.characteristics)),
    }
