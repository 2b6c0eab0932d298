# Keep this file: the rulebook and the credits need it.
name: D6SRD_TITLE
version: "" # printed on every page and PDF, once you give one
source: # printed on the licence page, in each footer and on every PDF, so check it against the original
  title: D6SRD_TITLE
  author: D6SRD_AUTHOR
  D6SRD_TERMS
