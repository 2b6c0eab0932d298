lives: 3
roll: 2d6
rules:
  dying:
    name: Dying
    page: rules/playing
    text: A moth has {lives} lives, and a torch adds {lamps.torch.glow:+}.
    covers: [lives, roll]
    aliases: [death]
    terms: [lives]
rulings:
  wax: {name: Wax, about: candle, question: Is it hot?, text: It burns., why: It is molten., starred: true}
glossary:
  flame: {name: Flame, text: What a lamp holds.}
lamps:
  candle: {name: Candle, glow: 2}
  torch: {name: Torch, status: house, glow: 5}
