format: 1
title: d6 SRD
description: The complete rules of d6Lite and Project Green, with exact odds, character builders and fillable sheets.
language: en
games:
  d6lite: d6srd/games/d6lite/data
  green: d6srd/games/green/data
icon: die
book: {papers: [a4, letter, a5], booklet: true}
edition:
  title: d6 SRD
  author: the d6srd contributors
  license: CC-BY-4.0
  changes: It restates the rules in new words and adds rulings, examples and tables; the author has not endorsed it.
