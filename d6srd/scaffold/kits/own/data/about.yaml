# Keep this file: the rulebook and the credits need it. The others here are samples, to change or delete.
name: D6SRD_TITLE
# tagline: One line about your game, for its home page and its cover.
version: "0.1"
color: "#4b3f96" # dark enough to carry white text
source: # printed on the licence page, in each footer and on every PDF
  title: D6SRD_TITLE
  author: D6SRD_AUTHOR
  D6SRD_TERMS
