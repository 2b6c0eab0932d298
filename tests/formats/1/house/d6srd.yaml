format: 1
title: Thursday Night d6Lite
language: en
extends: d6lite
house_rules: [house-rules.yaml]
edition:
  title: Thursday Night d6Lite
  author: The test suite
  license: CC-BY-4.0
  changes: It applies the house rules that it lists.
