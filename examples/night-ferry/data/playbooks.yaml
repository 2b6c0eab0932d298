stats:
  keel: {name: Keel, text: Holding steady.}
  lamp: {name: Lamp, text: Seeing what is there.}
  oar: {name: Oar, text: Hauling and hitting.}
  bell: {name: Bell, text: Being heard and heeded.}

playbooks:
  pilot: {name: The Pilot, best: lamp, text: You know where the river lies about its depth.}
  stoker: {name: The Stoker, best: oar, text: You keep the one warm place aboard.}
  purser: {name: The Purser, best: bell, text: "You take the fares, in whatever coin they come."}

moves:
  dead-reckoning: {name: Dead reckoning, playbook: pilot, text: "In fog, ask the GM which way is worst."}
  old-channel: {name: The old channel, playbook: pilot, text: "Once a night, find a way that is on no chart."}
  weather-eye: {name: Weather eye, playbook: pilot, text: You act first when trouble comes from the water.}
  banked-fire: {name: Banked fire, playbook: stoker, text: Whoever sits out a scene with you clears one Chill.}
  full-steam: {name: Full steam, playbook: stoker, text: Take one Chill to outrun anything.}
  thick-hide: {name: Thick hide, playbook: stoker, warmth: 1, text: "You can bear {warmth} more Chill."}
  exact-change: {name: Exact change, playbook: purser, text: Hold a fare to learn what its owner left undone.}
  manifest: {name: The manifest, playbook: purser, text: You know at once when someone aboard has no ticket.}
  credit: {name: On credit, playbook: purser, text: Let a passenger ride free to gain a Bond with them.}
