ideas:
  first_names: [Dawn, Zoë]
  surnames: [Greer, Tate]
  roles:
    - {concept: Rider, domains: [bike], traits: [moves, luck], gear: [Bike]}
    - {concept: Fighter, domains: [city], traits: [might, skirmish], weapons: [staff]}
