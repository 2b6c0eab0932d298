# What every game's system starts from. Python and the browser both run these formulas.

# How each type of field is read and checked. These formulas see what the file holds as `typed`, the field's `name`,
# `optional`, `play` and `repeats` under `field`, and the values of its `of`, `least`, `most` and `default`.
# Rows also have `columns`: the id, name, least and most of each.
types:
  number:
    value: typed if typed is not None else default if default is not None or not field.play else least or 0
    checks:
      too_low: {holds: typed >= least, say: "{field.name} is {typed}, and can't be less than {least}; raise it"}
      too_high: {holds: typed <= most, say: "{field.name} is {typed}, and can't be more than {most}; lower it"}
      empty:
        advice: true
        holds: typed is not None or default is not None or field.optional or field.play
        say: "{field.name} is not filled in"
  flag: {value: typed}
  text: {value: typed}
  texts: {value: typed}
  rows:
    value: typed
    checks:
      too_low:
        for: &cells >-
          at, row in enumerate(typed) for id, name, least, most in columns for rank in [row[id]] if rank is not None
        holds: least is None or rank >= least
        at: at
        say: "'{name}' is {rank}, and can't be less than {least}; raise it"
      too_high:
        for: *cells
        holds: most is None or rank <= most
        at: at
        say: "'{name}' is {rank}, and can't be more than {most}; lower it"
  dice:
    value: typed
    checks:
      empty: {advice: true, holds: typed is not None or field.optional, say: "{field.name} is not filled in"}
  choice:
    value: find(of, typed) if typed else None
    checks:
      unknown:
        holds: not typed or find(of, typed)
        say: there is no '{typed}' to choose for {field.name}
        suggest: "[typed, of.values()]"
      empty: {advice: true, holds: typed or field.optional or field.play, say: "{field.name} is not chosen"}
  choices:
    value: >-
      [entry for ids in [[find(of, name) and find(of, name).id for name in typed]]
      for at, id in enumerate(ids) if id and (field.repeats or ids.index(id) == at) for entry in [of[id]]]
    checks:
      too_few:
        holds: len(typed) >= least
        unfinished: true
        say: "{field.name} needs {least}, and has {len(typed)}; add {least - len(typed)}"
      too_many:
        holds: len(typed) <= most
        say: "{field.name} has room for {most}, and holds {len(typed)}; remove {len(typed) - most}"
      unknown:
        for: at, name in enumerate(typed)
        holds: find(of, name)
        at: at
        say: there is no '{name}' to choose for {field.name}
        suggest: "[name, of.values()]"
      twice:
        for: ids in [[find(of, name) and find(of, name).id for name in typed]] for at, id in enumerate(ids) if id
        holds: field.repeats or ids.index(id) == at
        at: at
        say: "{of[id]} is listed twice; keep one"
  ranks:
    value: &ranks >-
      typed if of is None else {id: least or 0 for id in of}
      | {find(of, name).id: rank for name, rank in reversed(typed.items()) if find(of, name)}
    checks:
      unknown: &unknown
        for: name in typed
        holds: find(of, name) if of is not None else true
        at: name
        say: there is no '{name}' in {field.name}
        suggest: "[name, of.values()]"
      twice: &twice
        for: >-
          ids in [[find(of, name) and find(of, name).id for name in typed]]
          for at, name in enumerate(typed) if ids[at]
        holds: ids.index(ids[at]) == at
        at: name
        say: "{find(of, name)} is listed twice; keep one"
      nameless: {for: name in typed, holds: of is not None or lower(name), at: name, say: this has no name; give it one}
      same:
        for: >-
          keys in [[lower(name) for name in typed if of is None]] for names in [typed.keys()]
          for key, name in zip(keys, names) if key for earlier in [names[keys.index(key)]]
        holds: earlier == name
        at: name
        say: "'{name}' is the same as '{earlier}'; keep one"
      too_low:
        for: name, rank in typed.items()
        holds: rank >= (least or 0)
        at: name
        say: "'{name}' is {rank}, and can't be less than {least or 0}; raise it"
      too_high:
        for: name, rank in typed.items()
        holds: rank <= most
        at: name
        say: "'{name}' is {rank}, and can't be more than {most}; lower it"
  dice_ranks:
    value: *ranks
    checks: {unknown: *unknown, twice: *twice}

# The fields that every file has.
character:
  name: {name: Name, type: text}
  concept: {name: Concept, type: text, text: "Who or what this is, in a line."}
  notes: {name: Notes, type: text}
  player: {name: Player, type: text}
  description: {name: Description, type: text}
  gear: {name: Gear, type: texts}
enemy:
  name: {name: Name, type: text}
  concept: {name: Concept, type: text, text: "Who or what this is, in a line."}
  notes: {name: Notes, type: text}
  kind: {name: Kind, type: text}
  tactics: {name: Tactics, type: text, text: How the GM might play it.}
# The track in a fight of those who have none.
fighter:
  harm: {name: Harm, type: number, least: 0, play: true}

# The checks that every character has. They see its `purchases`, and the `budget` with its `unit`.
checks:
  unnamed: {advice: true, holds: name, about: name, say: the character has no name}
  overdrawn:
    for: bought in [bought for bought in purchases if bought.total > budget][:1]
    holds: false
    about: purchases
    at: bought.index
    say: "the {unit} run out here: the purchases cost {purchases[-1].total} {unit}, and there are {budget} to spend"
too_soon: this can't be bought until more of the character is filled in
stranger: A stranger
