format: 1
title: D6SRD_TITLE
description: D6SRD_DESCRIPTION
language: D6SRD_LANGUAGE # drives the pages, search, anchors and PDFs
games:
  D6SRD_GAME: data # the game's name, author and licence are in data/about.yaml
