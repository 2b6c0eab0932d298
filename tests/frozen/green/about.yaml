name: Project Green
tagline: Bikes, grit and exploding dice, for ordinary people up against the weird.
version: "1.0"
color: "#1c6b48"
source:
  title: The game in the appendix of Revealing Project Green
  author: Nolan Locke
  notice: We found no licence for the original, so this unofficial reference describes its mechanics and uses none of its text.
