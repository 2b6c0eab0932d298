collections:
  satchels:
    name: Satchels
    cards: true
    fields:
      holds: {name: Holds, type: number, least: 1}
      weight: {name: Weight, type: number, decimals: true, show: "{weight} g"}
