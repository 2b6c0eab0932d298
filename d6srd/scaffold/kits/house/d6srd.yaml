format: 1
title: D6SRD_TITLE
language: en
extends: D6SRD_GAME # every page and template of this game is inherited until you add a file of the same name
house_rules: [house-rules.yaml]
edition: # the credit for your changes, printed after the credits of the work that they build on
  title: D6SRD_TITLE
  author: D6SRD_AUTHOR
  D6SRD_TERMS
  changes: It applies the house rules that it lists.
