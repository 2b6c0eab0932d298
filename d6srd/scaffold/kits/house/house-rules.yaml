# Give only what differs from the game's own data: maps merge, lists replace, and null removes an entry.
# A build lists every key in site/api/v1/D6SRD_GAME.json, under "rules". A misspelt one is an error.
# The lines below show today's values. To change one, take the # off its line and off the headings above it.
D6SRD_GAME:
#  options:
D6SRD_OPTIONS
