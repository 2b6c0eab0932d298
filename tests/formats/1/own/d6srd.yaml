format: 1
title: Moths
description: A game of small wings.
language: en
games:
  moths: data
edition: {title: The Moths SRD, author: The test suite, notice: Copy it freely., changes: It is shorter.}
images:
  images/moon.svg: {title: The moon, alt: A full moon., author: The test suite, license: CC0-1.0}
site_url: https://example.org/moths/
repository: https://github.com/example/moths
branch: trunk
strings: {no_errata: Nothing is wrong.}
