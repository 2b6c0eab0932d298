game: d6lite
name: Odile Marsh
concept: A weather-witch expelled from the academy
description: Ink-stained cuffs, and hair that lifts before a storm.
skills: {Storm Calling: 3, Forbidden Books: 3, Withering Glare: 2, Small Boats: 2}
fights_with: Storm Calling
gear: [Cracked barometer, Overdue library book, Oilskin cloak]
notes: Ask for a bonus die under an open sky, and expect a penalty indoors.
