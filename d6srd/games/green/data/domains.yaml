# Two Domains with the same `pair` are opposites. One with no `pair` goes with anything.
domains:
  school:
    name: School
    pair: daytime
    text: Classrooms, classmates and what you pick up from both.
    aliases: [student]
  professional:
    name: Professional
    pair: daytime
    text: Workplaces, the people in them and the tricks of a trade.
    aliases: [job, work]
  bike:
    name: Bike
    pair: wheels
    text: Riding a bicycle, knowing bicycles and putting one to use.
    aliases: [bicycle, bikes]
  motors:
    name: Motors
    pair: wheels
    text: Cars and anything else with an engine.
    aliases: [motor, car, driving, vehicle]
  city:
    name: City
    pair: ground
    text: Streets, public buildings and the people who run a town.
    aliases: [town, urban]
  wild:
    name: Wild
    pair: ground
    text: Open country, with its animals and the people who work there.
    aliases: [wilderness, nature, outdoors]
  weird:
    name: Weird
    text: The supernatural, and the places where it lives.
    aliases: [supernatural, paranormal]

# The ways in which a roll can fall inside a Domain. Any one is enough.
domain_links:
  place:
    name: Place
    text: It happens on the Domain's home ground.
  object:
    name: Object
    text: You act with something that belongs to the Domain.
  person:
    name: Person
    text: You are dealing with one of the Domain's people.
  knowledge:
    name: Knowledge
    text: It turns on something that the Domain would teach you.
  method:
    name: Method
    text: You borrow the Domain's way of solving a problem.

rules:
  domain:
    name: Domains
    page: domains
    text: A Domain is a part of life where you are at home. When a roll falls inside one of yours, its dice explode.
    aliases: [background]
    terms: [Domain]
  both-domains:
    name: Both Domains
    page: domains
    text: When a roll falls inside two of your Domains at once, add {rolling.both_domains_dice}d6. The dice still explode.
    aliases: [two domains, double domain]
    covers: [rolling.both_domains_dice]
