# The wording of the site's header, menu, search and footer, and of its home, licence and 404 pages.
text_direction: ltr  # or rtl
skip_to_content: Skip to the content
menu: Menu
menu_builder: Characters
menu_dice: Dice
menu_overview: Overview  # a page with the same title as its group
play_in_builder: Play this character
close: Close
games: Games
dark_mode: Dark mode
on_this_page: On this page
previous_page: Previous
next_page: Next
footer_version: rules version
offline_ready: Saved for offline use
read_the_rule: Read the rule
search: Search
search_hint: Find a rule
# The words that a search ignores.
search_filler: a an are can do does happens how i if is many me much my of on the to we what when work works you
search_found: Results
search_none: Nothing found. Try another word, or fewer.
search_failed: The search could not load. Check your connection and try again.
license_title: Credits and licence
lost_title: There is no such page
lost_text: The rule may have moved. Search for it by name, or start again from the home page.
license_label: Licence
license_reuse: The credit line for any reuse
license_copy: Copy the credit line
license_copied: Copied
license_pictures: Pictures
license_software: Software and type
license_code: This site was built with d6srd, MkDocs and Material for MkDocs. The code of d6srd and of Material is under the MIT licence.
license_fonts: The typefaces are Fira Sans and Alegreya Sans, under the
home_quick_start: Quick start
home_rules: All the rules
home_builder: Make a character
home_dice: Roll dice
home_find: Find a rule fast.
home_find_text: Search for it by name, or by the word that you would use at the table.
home_offline: Play with no signal.
home_offline_text: After one visit the pages work offline, and you can add the site to your home screen.
home_status: Know whose rule it is.
home_status_text: A badge tells the author’s own rules from rulings and house rules.
