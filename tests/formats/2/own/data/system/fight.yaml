fight:
  character:
    attacks:
      - {roll: Buffet, of: flight, inputs: {gift: gifts.dust}, deals: total}
  enemy:
    out: {singes >= vigour: Fled}
    attacks:
      - {roll: Bite, of: flight, inputs: {gift: bite}, deals: total}
  turns:
    by_vigour: {name: By vigour, initiative: fighter.vigour}
