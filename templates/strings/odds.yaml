# The wording of odds tables and charts.
dice: Dice
chance: Chance
total: Total
chance_to_reach: The chance to roll each total or more
with: "Yes"
without: "No"
outcome: Outcome
chart_table: This chart as a table
chart_described: The table that follows holds its figures.
