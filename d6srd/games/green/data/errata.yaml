# Corrections to values that the author stated, oldest first. They make the game's Errata page.
# When you change such a value, the checks give you the line to add here.
errata:
