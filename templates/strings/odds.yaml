# The wording of odds tables and charts.
dice: Dice
chance: Chance
chart_table: This chart as a table
chart_described: The table that follows holds its figures.
