# A page shows each with {{ example("id") }}, and its numbers follow the rules.
examples:
  long-night:
    name: A long night
    given:
      left: rules.oil - 2
    text: Wren fails twice and burns Oil both times, which leaves {left} measures.
    answers: # optional: `d6srd check` tells you when the rules no longer give these
      left: 4
