points: 5
rules:
  flights: {name: Flights, text: Roll a d10 and one more for each point of a gift. Each 7 or more is a wingbeat.}
  gifts: {name: Gifts, text: "Share {points} points among your gifts."}
gifts:
  flutter: {name: Flutter}
  scent: {name: Scent}
  dust: {name: Dust, markdown: "It **hides** you."}
routes:
  garden: {name: Garden, length: 1}
  street: {name: Street, length: 2}
tables:
  weather: {name: Weather, dice: d6, rows: {1-4: Still air, 5+: {text: Rain, then: finds}}}
  finds: {name: Finds, dice: d6, rows: satchels}
