character:
  fields:
    kit: {name: Kit, type: choices, of: lamps}
  checks:
    bright: {holds: len(kit) <= 1, say: "that is {len(kit):lamp/lamps}"}
