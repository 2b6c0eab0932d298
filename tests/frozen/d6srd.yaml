# The rules as the calculators' tests know them, so that a change to the real data never needs an edit to Python.
title: Frozen rules
games:
  d6lite: d6lite
  green: green
edition:
  title: d6 SRD
  author: the d6srd contributors
  license: CC-BY-4.0
