format: 1
title: Rooftops
description: Roll a handful of dice, keep the best, and mind the gap.
games: {rooftops: data}
