# Our answers to what the original leaves open about wounds, healing and psychics.
rulings:
  counting-the-boxes:
    name: Counting the boxes
    about: wound-boxes
    question: Are KO and Dead among the boxes? Which boxes take the points left over?
    text: They are among the {hit_points.boxes:words}. Points left over go to the earliest boxes, one each.
    why: That reproduces the author's example.
  wound-penalties:
    name: Wound penalties
    status: house
    starred: true
    about: wound-boxes
    question: Other rules mention wound penalties, but none says what they are.
    option: wound_penalties
    text: >-
      The boxes before KO give penalties of {options.wound_penalties} on Trait rolls, in that order. Only the worst box
      that you have marked counts.
    why: Some penalty has to exist for those rules to work, and losing whole dice would cripple an average Trait.
    aliases: [wound penalty, injured]
    terms: [wound penalty, wound penalties]
  knocked-out:
    name: Knocked out and dead
    starred: true
    about: wound-boxes
    question: Does a box take effect at its first mark, or when it is full?
    text: A box takes effect at its first mark. One mark in KO leaves you unconscious, and one in Dead kills you.
    why: If KO had to be full, most blows that felled a character would also kill them.
    aliases: [KO, unconscious, dying, death, dead, die, no HP left]
    terms: [KO]
  marking-damage:
    name: Marking damage
    about: wound-boxes
    question: Does damage spill over? Which rolls do wounds spare? Can you resist death?
    text: >-
      Damage that fills a box runs on into the next. Wound penalties don't touch damage or {kismet}. There is no roll to
      cheat death.
    why: The boxes divide a single total, and the original gives no such roll.
    aliases: [death save]
  waking-up:
    name: Waking up
    status: house
    about: wound-boxes
    question: How does someone who is knocked out come round?
    text: If you are knocked out, you wake once the scene is over, with your KO box cleared.
    why: Nobody should sit out the rest of the evening.
    aliases: [revive]
  recovering-hit-points:
    name: Healing
    status: house
    starred: true
    about: hit-points
    question: Only the {kismet} skill gives back any HP.
    text: >-
      A night's sleep heals as much as you roll on {healing.night_trait.name}. Once for each fight, someone may give you
      first aid: if they succeed with {healing.first_aid_trait.name} at {healing.first_aid_difficulty.name}
      ({healing.first_aid_difficulty.target}), it heals {healing.first_aid}. Clear your worst box first.
    why: We meant wounds to last for days, but not for ever.
    aliases: [heal, first aid, medicine, cure, recovery]
    covers: [healing]
  other-falls:
    name: Other falls
    status: house
    about: falling
    question: How much do other falls hurt, and how hard is it to tumble?
    text: >-
      Any other fall also does {falls.least} to {falls.most}. To halve it, succeed with {falls.trait.name} at
      {falls.difficulty.name} ({falls.difficulty.target}), and round up.
    why: The failed climb is the only measure that the author gives.
    covers: [falls.trait, falls.difficulty]
  psychic-powers:
    name: Psychic powers
    status: house
    starred: true
    about: psychic
    question: The original has no powers, and no way to spend or regain PPP.
    text: >-
      To use a power, describe its effect and roll {powers.trait.name} against a difficulty that the GM sets. The lowest
      difficulty costs {powers.cost_per_step} PPP, and each step up costs as much again. A night's sleep gives back as much as you
      roll on {powers.trait.name}.
    why: It uses only what the game already has.
    aliases: [powers, spells]
    covers: [powers]
  psychic-boxes:
    name: The psychic's boxes
    about: psychic-power-points
    question: The boxes are to be equal, yet KO is smaller. Is there a Dead box?
    text: Split PPP just as you split HP, with KO as the last box. Running out of PPP never kills.
    why: No Dead box is mentioned.
  psychic-penalties:
    name: Psychic penalties
    status: house
    about: psychic-power-points
    question: A psychic's two penalties add up, but neither is given.
    text: The PPP boxes before KO give penalties of {psychic_points.penalties}, in that order.
    why: They climb as wound penalties do.
    covers: [psychic_points.penalties]
