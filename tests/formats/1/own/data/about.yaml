name: Moths
tagline: Fly to the light.
version: "1.1"
color: "#4b3f96"
source: {title: Moths, author: The test suite, url: "https://example.org/", license: CC0-1.0}
errata:
  - {about: candle, version: "1.1", text: A candle glows more.}
