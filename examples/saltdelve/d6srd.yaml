format: 1
title: Saltdelve
description: Roll under your abilities, count your slots, and come up from the mines alive.
games: {saltdelve: data}
