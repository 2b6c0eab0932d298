name: Moths
version: "1"
source: {title: Moths, author: The test suite, license: CC-BY-4.0}
lives: 3
rules:
  dying: {name: Dying, text: "A moth has {lives:life/lives}.", aliases: [death]}
lamps:
  candle: {name: Candle, reach: near, text: Wax., terms: [Candle]}
