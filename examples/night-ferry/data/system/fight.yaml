fight:
  turns: {freely: {order: together}}
  character:
    attacks:
      - {for: "id, rank in stats.items()", roll: "{rules.stats[id]}", shows: "{rank:+}", inputs: {stat: rank}, deals: result.good}
  enemy:
    acts: false
    fields:
      loosened: {name: Hold loosened, type: number, most: hold}
