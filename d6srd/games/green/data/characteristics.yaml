# Two Characteristics with the same `pair` are opposites. `brief` is the line that sheets and the GM screen print.
characteristics:
  fierce:
    name: Fierce
    pair: temper
    actions: 1d6+3
    text: Roll {actions}. For that many actions, your wound penalties don't count.
    brief: No wound penalties for {actions} actions.
  easygoing:
    name: Easygoing
    pair: temper
    spent: false
    tokens: 6
    bonus: 1d6
    text: >-
      This one is never ticked off. Each time that you fail, you earn a token to add to a later roll, up to
      {tokens:words} a session.
    brief: "Never spent. Up to {tokens} failures a session each bank +{bonus} (our ruling)."
    aliases: [easy going, token]
  quick:
    name: Quick
    pair: pace
    bonus: 1d6
    text: In a contest, you act first and add {bonus} to that action.
    brief: Act first in a contest, with +{bonus}.
    aliases: [go first]
  observant:
    name: Observant
    pair: pace
    bonus: 1d6
    text: Add {bonus} to one {insight} roll, or put one relevant question to the GM, who has to answer honestly.
    brief: +{bonus} on {insight}, or one honest answer from the GM.
  lucky:
    name: Lucky
    pair: fortune
    rerolls: 1
    text: Until the scene ends, whenever one of your dice shows a {rerolls}, keep throwing it until it shows something else.
    brief: Reroll every {rerolls} until the scene ends.
  disgusting:
    name: Disgusting
    pair: fortune
    text: >-
      You have a revolting party trick, and can perform it whenever you are asked. Spend this to borrow, for one roll,
      a Domain that you lack.
    brief: Borrow a Domain that you lack, for one roll.
    aliases: [gross]
  heroic:
    name: Heroic
    pair: limelight
    difficulty: low
    rerolls: 6
    text: >-
      On an uncontested roll, the difficulty drops to {difficulty.name} ({difficulty.target}). In a contest, your
      opponent must throw each {rerolls} again until none is left. It never works against another player's character.
    brief: Difficulty drops to {difficulty.target}, or an NPC opponent rerolls every {rerolls}.
  forgettable:
    name: Forgettable
    pair: limelight
    bonus: 1d6+1
    total: 18
    text: >-
      Add {bonus} to something that you do while attention is elsewhere. Or, to slip out of notice or stay out of it,
      take {total} without rolling.
    brief: +{bonus} while overlooked, or take {total} to escape notice.
  rich:
    name: Rich
    pair: means
    bonus: 1d6+1
    cash: 50
    text: Pay for something worth up to ${cash} at 1980s prices, or add {bonus} to an action that your money can help.
    brief: Buy something worth up to ${cash}, or +{bonus} where money helps.
    aliases: [money, cash]
  scrappy:
    name: Scrappy
    pair: means
    bonus: 1d6+1
    text: Turn up an item that comes in handy, or add {bonus} to one roll of {skirmish} or {will}.
    brief: Find a handy item, or +{bonus} on {skirmish} or {will}.
    aliases: [scrounge]
  charismatic:
    name: Charismatic
    pair: influence
    people: 1d6+1
    text: Roll {people}, and let it explode. That many extra people are swept up by your next social roll.
    brief: Your next social roll reaches {people} more people (explodes).
  ruthless:
    name: Ruthless
    pair: influence
    text: Your next roll gains a point for every HP lost so far this scene, either by you or by an opponent.
    brief: Add the HP that you or a foe lost this scene to one roll.
  outgoing:
    name: Outgoing
    pair: attention
    difficulty: high
    text: >-
      A friend, a relative or somebody they know turns up and lends a hand. Talking them into danger takes a roll
      at {difficulty.name} ({difficulty.target}). In the Weird, such as a haunted place or a dungeon, this works only
      if you suggest how and the GM agrees.
    brief: Someone you know helps out; a risky favour needs {difficulty.target}.
    aliases: [contact, ally]
  focused:
    name: Focused
    pair: attention
    text: On any roll but a combat roll, pick some of the dice and throw them again. The new faces stand, better or worse.
    brief: Reroll any dice of one non-combat roll, once.
    aliases: [focussed]

rest:
  meal_minutes: 15
  relaxing_minutes: 60
  short_restores: 1
  short_between_scenes: 1

rules:
  characteristic:
    name: Characteristics
    page: characteristics
    text: A Characteristic is a side of your personality with a benefit attached. To use it, you spend it by ticking it off.
    aliases: [spend, perks, feats, talents, tick]
    terms: [Characteristic]
  resting:
    name: Rest
    page: characteristics
    text: >-
      A night's sleep brings back all your Characteristics. A short rest, which is {rest.meal_minutes} minutes over a
      meal or {rest.relaxing_minutes} minutes of taking it easy, brings back {rest.short_restores:words} of your choice.
    aliases: [sleep, short rest, long rest, quick rest, recover, refresh]
    terms: [short rest]
    covers: [rest.meal_minutes, rest.relaxing_minutes, rest.short_restores]
