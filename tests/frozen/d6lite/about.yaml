name: d6Lite
tagline: Invent your skills, roll a handful of dice, and let the highest die decide.
version: "1.0"
color: "#a8431c"
source:
  title: d6Lite v .1
  author: Frank Wilcox, Jr (fewilcox)
  url: https://fewilcox.wordpress.com/2012/05/28/open-source-rules-light-trpg/
  license: CC-BY-4.0
