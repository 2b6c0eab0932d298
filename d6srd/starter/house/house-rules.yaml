# Give only what differs from the game's own data: maps merge, lists replace, and null removes an entry.
# The lines below show today's values. To change one, take the # off its line and off the headings above it.
D6SRD_GAME:
D6SRD_OPTIONS
