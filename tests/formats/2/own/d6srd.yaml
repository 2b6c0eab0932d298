format: 1
title: Moth Post
games: {moths: data}
icon: die
book:
  papers: [a5, 6x9]
  columns: 1
  cover: images/moon.svg
  booklet: true
  print_shop: 6x9
  spine: 7
