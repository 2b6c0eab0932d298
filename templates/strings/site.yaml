# The wording of the site's header, menu, search and footer, and of its home, licence and 404 pages.
text_direction: ltr  # or rtl
skip_to_content: Skip to the content
menu: Menu
close: Close
games: Games
dark_mode: Dark mode
on_this_page: On this page
previous_page: Previous
next_page: Next
footer_version: rules version
footer_edit: Edit this page
offline_ready: Saved for offline use
read_the_rule: Read the rule
search: Search
search_hint: Find a rule
search_found: Results
search_none: Nothing found. Try another word, or fewer.
search_failed: The search could not load. Check your connection and try again.
license_title: Credits and licence
lost_title: There is no such page
lost_text: The rule may have moved. Search for it by name, or start again from the home page.
