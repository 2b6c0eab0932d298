name: Bruna Halt
concept: Last out of the Number Nine shaft
description: Broad, slow to speak, and white with salt to the elbows.
trade: Hewer
brawn: 15
grace: 8
nerve: 11
pack: [Sledge, Mail, Helmet, Lamp, Rope, Rations, Rations]
gear: [Her brother's tally disc]
notes: Go first, and knock on every beam.
