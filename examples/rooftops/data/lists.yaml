actions:
  leap: {name: Leap, text: Cross a gap.}
  climb: {name: Climb, text: Go up or down.}
  slip: {name: Slip, text: Pass unseen.}
  scuffle: {name: Scuffle, text: Get past someone who objects.}
  scout: {name: Scout, text: Read the skyline.}
  patter: {name: Patter, text: Talk your way in.}

tricks:
  cat-fall: {name: Cat fall, text: A drop of three storeys only winds you.}
  pigeon-post: {name: Pigeon post, text: "Once a run, a message reaches anyone you name."}
  second-wind: {name: Second wind, stress: 2, text: "You can bear {stress} more Stress."}
  spare-key: {name: Spare key, text: "Once a run, a skylight turns out to be unlocked."}
