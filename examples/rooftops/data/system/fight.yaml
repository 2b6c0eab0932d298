fight:
  turns: {freely: {order: together}}
  character:
    attacks:
      - {for: "id, dots in actions.items()", roll: "{rules.actions[id]}", shows: "{dots}", inputs: {action: dots}, deals: result.good}
  enemy:
    acts: false
    fields:
      successes: {name: Successes, type: number, most: clock}
