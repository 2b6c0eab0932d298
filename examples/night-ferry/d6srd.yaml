format: 1
title: The Night Ferry
description: Two dice and a stat decide how the crossing goes.
games: {night-ferry: data}
