trades:
  hewer: {name: Hewer, text: You can tell how long a roof will hold.}
  lamplighter: {name: Lamplighter, text: Your flame never goes out by accident.}
  smuggler: {name: Smuggler, text: One small thing that you carry is never found.}
  surveyor: {name: Surveyor, text: You always know the way to the last shaft.}

items:
  knife: {name: Knife, slots: 1, damage: 1d4}
  pick: {name: Pick, slots: 1, damage: 1d6}
  crossbow: {name: Crossbow, slots: 2, damage: 1d8}
  sledge: {name: Sledge, slots: 3, damage: 1d10}
  helmet: {name: Helmet, slots: 1, armor: 1}
  shield: {name: Shield, slots: 1, armor: 1}
  mail: {name: Mail, slots: 3, armor: 2}
  lamp: {name: Lamp, slots: 1}
  rope: {name: Rope, slots: 1}
  rations: {name: Rations, slots: 1}
  ladder: {name: Ladder, slots: 4}

sample_names: [Bruna, Corm, Edda, Jory, Maud, Osk, Tibb, Yeva]
