# Each file here gets a page, a filled sheet and a card in the builder.
game: D6SRD_GAME
name: Wren
concept: The lamplighter's last apprentice
grit: 11
knacks: {Nimble: 2, Lore: 1}
kit: [Rope]
