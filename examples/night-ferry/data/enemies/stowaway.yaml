kind: enemy
name: The stowaway
concept: Wet footprints that lead below
wants: To go back to the near bank
hold: 3
tricks: [Borrow a voice, Put out the lamps, Turn the wheel a point]
tactics: Stays out of sight until someone is alone.
