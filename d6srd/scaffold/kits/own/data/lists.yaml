# Any map of things that have a `name` is a collection. Give its entries whatever other keys your game needs.
knacks:
  nerve: {name: Nerve, text: Standing your ground when the light gutters.}
  nimble: {name: Nimble, text: "Climbing, dodging and keeping quiet."}
  lore: {name: Lore, text: Knowing what lives out there.}

difficulties:
  dim: {name: Dim, target: 6}
  dark: {name: Dark, target: 8}
  pitch-black: {name: Pitch black, target: 11}

gear:
  rope: {name: Rope, bonus: 1, text: "{bonus:+} to climb or haul."}
  chalk: {name: Chalk, bonus: 2, text: "{bonus:+} to find your way back."}
