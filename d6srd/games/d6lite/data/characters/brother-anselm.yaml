game: d6lite
name: Brother Anselm
concept: A wandering monk with a wrestler's past
description: Built like a barn, and apologises to furniture.
skills: {Wrestling: 3, Healer's Hands: 3, Kindly Counsel: 3}
fights_with: Wrestling
gear: [Patched habit, Bandages, Jar of honey]
notes: Try talking first. You are very good at what comes second.
