format: 1
title: D6SRD_TITLE
description: The complete rules, with odds, dice, a character builder and a fillable sheet.
language: en # drives the pages, search, anchors and PDFs
games:
  D6SRD_GAME: data # the game's name, author and licence are in data/about.yaml
images: # {{ figure("images/lantern.svg") }} prints a picture with this alt text and credit
  images/lantern.svg:
    title: A lantern
    alt: A lit storm lantern against a night sky.
    author: the d6srd contributors
    license: CC0-1.0
