format: 1
game: d6lite
name: Żaneta Wren
player: Sam
concept: Ferry pilot
description: Tall, with tar on her cuffs.
notes: |-
  Owes the harbour master.
  Can't swim.
gear: [Boat hook, "Tea, black"]
campaign: The Salt Road
cp: 7
earned_cp: 2
skills: {Boat Hook: 4, Tides: 3, Haggling: 2}
fights_with: Boat Hook
traits: [Jumpy]
equipment: [Long weapon]
conditions:
  - {cause: Sprained wrist, dice: -1}
setbacks: 1
setback_note: A swinging boom
party_initiative: 2
