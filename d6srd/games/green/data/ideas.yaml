# What random characters are drawn from. A role favours some Domains and Traits; the rest is left to chance.
# Each list is rolled with d66 while its length divides 36.
ideas:
  first_names: [Andre, Angie, Bonnie, Brett, Carlos, Connie, Darnell, Dawn, Eddie, Felix, Frankie, Gina, Hank, Heather,
    Irene, Jamal, Jody, Kim, Leticia, Lonnie, Marisol, Mitch, Neil, Opal, Percy, Quentin, Renee, Rudy, Stacy, Sunil,
    Tamika, Tracy, Vince, Wanda, Wes, Yolanda]
  surnames: [Abbott, Alvarado, Baptiste, Birdsall, Castillo, Cho, Dombrowski, Dunleavy, Ellery, Farrow, Fujita, Greer,
    Haddad, Hollis, Iverson, Jessup, Kaplan, Kowalczyk, Lindqvist, Mackey, Marchetti, Nguyen, Novak, Okafor, Patel,
    Pruitt, Quill, Rourke, Sandoval, Stroud, Tate, Underhill, Vance, Whitlock, Yoder, Zamora]
  roles:
    - {concept: Arcade champion, domains: [city], traits: [moves, luck], gear: [Roll of quarters, Digital watch]}
    - {concept: BMX daredevil, domains: [bike], traits: [moves, panache], gear: [BMX bike, Puncture kit]}
    - {concept: Class president, domains: [school], traits: [panache, will], gear: [Clipboard, Hall pass]}
    - {concept: Science fair winner, domains: [school], traits: [insight, luck], gear: [Soldering iron, Walkie-talkie]}
    - {concept: Varsity wrestler, domains: [school], traits: [might, skirmish], gear: [Letter jacket, Gym bag]}
    - {concept: Horror comic collector, domains: [weird], traits: [insight, will], gear: [Torch, Stack of comics]}
    - {concept: Video store clerk, domains: [professional], traits: [insight, panache], gear: [Shop keys, Camcorder]}
    - {concept: Pizza delivery driver, domains: [motors], traits: [moves, luck], gear: [Dented hatchback, Street map]}
    - concept: Scout with every badge
      domains: [wild]
      traits: [will, insight]
      weapons: [dagger]
      gear: [Compass, Canteen]
    - concept: Junkyard mechanic
      domains: [motors]
      traits: [might, insight]
      weapons: [mace-hammer]
      gear: [Toolbox, Jump leads]
    - concept: Karate student
      domains: [city]
      traits: [skirmish, moves]
      weapons: [staff]
      gear: [Headband, Cassette player]
    - concept: Farm kid
      domains: [wild]
      traits: [might, skirmish]
      weapons: [sling-bolas]
      gear: [Coil of rope, Work gloves]

rules:
  character-ideas:
    name: Character ideas
    status: house
    page: builder
    text: If you are stuck, borrow a role and a name. The builder's random characters start from the same lists.
    aliases: [random character, names, concepts, archetypes]
    covers: [ideas]
