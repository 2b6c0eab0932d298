# Our answers to what the original leaves open about making and improving a character.
rulings:
  which-are-opposed:
    name: Which choices are opposed
    about: opposed-pairs
    question: Opposites are forbidden, but never named.
    text: The pairs are as our tables show them. A choice with no partner goes with anything.
    why: The original prints its lists in twos, and each two make a natural contrast.
    covers: [domains.*.pair, characteristics.*.pair]
  average-trait:
    name: The average Trait
    about: trait-dice
    question: The author's note on the average Trait comes out a little under what the dice provide.
    text: Share out the full {creation.dice} dice.
    why: The number of dice is the rule, and the note only rounds it.
  spending-every-die:
    name: Spending every die
    about: pips
    question: May dice be saved, or a Trait's starting die be broken up?
    text: >-
      Spend them all. No Trait goes below {creation.starting_dice}d6, and {creation.pips_per_die:words} pips in one
      Trait are a die again.
    why: Nothing in the game would use a saved die.
  what-traits-cover:
    name: What each Trait and Domain covers
    status: house
    about: trait-dice
    question: The Traits and Domains are listed, but not described.
    text: The short descriptions are ours. Treat them as a guide.
    why: We drew them from each Trait's skills, and from the way that the author uses each Domain.
    covers: [traits.*.text, domains.*.text]
  starting-kit:
    name: Starting skills and gear
    status: house
    about: character-creation
    question: What does a new character know and own?
    text: You start with no skills and {xp.starting} XP. Agree your gear with the GM.
    why: Skills appear only among the things that XP buys, and nothing has a price.
    aliases: [gear, starting equipment]
    covers: [xp.starting]
  earning-xp:
    name: Earning XP
    status: house
    starred: true
    about: experience
    question: There are prices in XP, but no way to earn any.
    text: Give each character about {xp.per_session} XP a session.
    why: We meant a first skill to come within a few sessions, and mastering it to take a campaign.
    aliases: [XP award, reward]
    covers: [xp.per_session]
  limits-on-moving-dice:
    name: Limits on moving a die
    about: moving-a-die
    question: Traits may not rise, yet a die may be moved into one.
    text: >-
      Moving a die is the one way to raise a Trait. Move whole dice only, and keep both Traits between
      {creation.starting_dice}d6 and {creation.cap}.
    why: The purchase would otherwise be useless, and this way your total never grows.
  points-follow-traits:
    name: Hit Points after a moved die
    about: moving-a-die
    question: Do HP and PPP change when a Trait does?
    text: Yes. Work them out afresh, add back any HP that you bought, and redraw the boxes.
    why: They are defined by the Traits.
  which-trait-sets-the-price:
    name: The Trait behind a skill's price
    about: buying-skills
    question: Is the discount from the skill's own Trait or from your best? Do later ranks cost more?
    text: >-
      Use the Trait that the skill is listed under, as it stands when you buy, with no refund if it changes. Every rank
      after the first has the same price, and there are none beyond those in the table.
    why: The author gives one price for raising a skill, and describes no further ranks.
  edges-of-the-bands:
    name: Hit Point prices at the edges
    about: buying-hit-points
    question: The price bands overlap where they meet.
    text: Pay the price of the band that your new total falls in. A total right on an edge takes the cheaper band.
    why: The first band is said to run up to its edge.
  no-cap-on-hit-points:
    name: How many points you can buy
    about: buying-hit-points
    question: Is there a limit on HP? Can PPP be bought?
    text: There is no limit on HP. PPP can't be bought.
    why: The last band has no end, and PPP have no price.
  limits-on-swaps:
    name: Limits on swaps
    about: swapping
    question: May a swap give you two opposites? Does a new Characteristic arrive unspent?
    text: You still can't hold two opposites. If the old Characteristic was ticked off, so is the new one.
    why: A swap changes who you are, and is no way round the other rules.
  second-family:
    name: A second weapon family
    about: skill-families
    question: Does the second family share the first one's ranks? Where do thrown weapons belong?
    text: It is a new skill, with ranks of its own. Thrown weapons are Archaic.
    why: You are told to buy the skill again, and a thrown knife is no firearm.
    aliases: [throwing]
  kismet-in-detail:
    name: "{kismet} in detail"
    about: kismet
    question: What can pay for {kismet}, when can it be used, and what do its ranks do?
    text: >-
      A Characteristic that is never ticked off can't pay for it. It takes no action, stops at your full HP, and works
      when you are knocked out but not when you are dead. Its ranks improve the {luck} roll.
    why: It is said to work at once, and to give back HP, not to add new ones.
  when-to-roll-swimming:
    name: When to roll {swimming}
    about: swimming
    question: The sentence about speed seems to say the opposite of what it means.
    text: Roll only when speed matters.
    why: The author doesn't want characters to drown for want of the skill.
