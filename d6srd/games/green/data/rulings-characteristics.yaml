# Our answers to what the original leaves open about Characteristics.
rulings:
  when-to-spend:
    name: When to spend a Characteristic
    about: characteristic
    question: Before the roll or after? More than one at a time?
    text: Spend a Characteristic before you roll, unless it rerolls your own dice. You may spend several on one roll.
    why: A reroll makes sense only once you have seen the dice, and nothing forbids combining them.
  short-rests:
    name: How many short rests
    status: house
    about: resting
    question: What stops a party from eating one meal after another?
    text: You can take only {rest.short_between_scenes:short rest/short rests} between one scene and the next.
    why: A night's sleep would otherwise be worth no more than a long lunch.
    covers: [rest.short_between_scenes]
  fierce-in-detail:
    name: "{fierce} in detail"
    about: fierce
    question: What counts as an action, and which penalties go?
    text: >-
      Count your own turns; the defences between them are covered too. It lifts the penalties of HP and PPP boxes, but
      not fear, and it doesn't keep you conscious.
    why: It speaks of wound penalties and nothing else.
  easygoing-tokens:
    name: What a token is worth
    starred: true
    about: easygoing
    question: The author calls them tokens in one breath and dice in the next. What does one add?
    text: >-
      Each token adds {characteristics.easygoing.bonus}, and you may use any number on one roll. You can earn
      {characteristics.easygoing.tokens:words} in a session, and only on rolls that the GM asked for. Any that are left when
      the session ends are lost.
    why: Calling them dice is the only hint of their value.
    covers: [characteristics.easygoing.bonus]
  quick-in-detail:
    name: "{quick} in a fight"
    about: quick
    question: Must it be spent to win initiative, and for how long does it work?
    text: >-
      Spend it, and you go first for the whole fight, with the bonus on your first action only. Everyone who does so,
      NPCs included, joins the roll-off.
    why: Characteristics work only when spent, and initiative is settled once.
  lucky-in-detail:
    name: Which dice are {lucky}
    about: lucky
    question: Does it cover follow-up dice and damage?
    text: It covers every die that you throw yourself, follow-ups and damage included.
    why: The rule says all.
  disgusting-in-detail:
    name: Borrowing a Domain
    about: disgusting
    question: May you borrow the opposite of one of yours? Does it count towards both Domains?
    text: Yes to both. A third Domain on the same roll adds nothing more.
    why: The only condition is that you lack it.
  heroic-against-wild-die:
    name: "{heroic} against a Wild Die"
    about: heroic
    question: "{heroic} rerolls the very face on which a Wild Die always explodes."
    text: >-
      {heroic} wins, for that one roll. Rerolls come before explosions, so a face that is rerolled neither explodes nor
      scores a Critical Success. An opponent with rerolls of their own makes both kinds.
    why: It is the narrower rule, and you paid for it.
  heroic-against-the-odds:
    name: "{heroic} against any difficulty"
    about: heroic
    question: Does it really work on the highest difficulty, and on fear?
    text: Yes. The GM may still refuse a roll for something that can't be done at all.
    why: The rule sets no limit.
  forgettable-in-detail:
    name: "{forgettable}'s fixed total"
    about: forgettable
    question: Is it a total or an automatic success?
    text: It is a total of {characteristics.forgettable.total}, which nothing modifies and a searcher can beat.
    why: A number would be pointless if it always succeeded.
  ruthless-in-detail:
    name: Whose wounds {ruthless} counts
    about: ruthless
    question: Whose loss counts, and does healing reduce it?
    text: >-
      Choose one creature, and count all that it has lost this scene, even if it has since healed. The bonus has no
      cap, and goes on one Trait roll, never on damage.
    why: The rule offers your loss or an opponent's, not their sum.
  charismatic-in-detail:
    name: A normal audience
    about: charismatic
    question: How many people does a social roll usually reach?
    text: One, unless the GM says more.
    why: The extra people must be counted from somewhere.
  focused-in-detail:
    name: What {focused} can reroll
    about: focused
    question: Does it cover the Wild Die? What counts as combat?
    text: >-
      It covers the Wild Die, and the new faces can explode. Attack, defence, damage and initiative are combat; a fear
      roll is not, even in a fight.
    why: You may choose any dice, and fear is no blow.
  rich-in-detail:
    name: "{rich}'s allowance"
    about: rich
    question: Can the money be saved up?
    text: No. You have up to ${characteristics.rich.cash} each time that you spend it.
    why: It pays for a purchase, and is not an income.
  scrappy-in-detail:
    name: What {scrappy} finds
    about: scrappy
    question: How useful may the item be?
    text: The GM judges what could be lying around.
    why: It depends on where you are.
  observant-in-detail:
    name: What {observant} may ask
    about: observant
    question: Which questions are relevant?
    text: The GM judges.
    why: It depends on the scene.
  outgoing-in-detail:
    name: Asking a risky favour
    about: outgoing
    question: Which Trait persuades your helper? Does having the {weird} Domain shut this off?
    text: Roll {panache}. The limit on the Weird is about where you are, not about the Domains that you have.
    why: The author's examples of the Weird here are both places.
