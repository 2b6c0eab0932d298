# Tables, stat blocks and cards.
description: Description
value_yes: "Yes"
value_no: "No"
random_result: Result
random_chance: Chance
random_roll: Roll {dice}
random_endless: The tables keep leading on, so the rolling stops here.
table_find: Find in this table
table_find_hint: Find
table_options: Sort and filter
table_options_set: Sort and filter ({n})
table_sort: Sort by
table_unsorted: As listed
table_ascending: "{column}, ascending"
table_descending: "{column}, descending"
table_any: Any
table_least: From
table_most: To
table_rows: "{n:row/rows}"
table_matching: "{n} of {all:row/rows}"
table_none: No row matches.
table_clear: Clear
table_show_all: Show all {n:row/rows}
cards_title: "Cards: {name}"
cards_about: Nine to a page, at the size of playing cards. Print at actual size, and cut along the lines.
cards_continued: continued
