# The wording of the site's header, menu, search and footer, and of its home, licence and 404 pages.
text_direction: ltr  # or rtl
skip_to_content: Skip to the content
menu: Menu
menu_builder: Characters
menu_fight: Fight
not_loaded_yet: This has not loaded. If it does not appear, check your connection and reload the page. Nothing stored is lost.
menu_dice: Dice
menu_home: Home  # the home page, if it has the same title as the site
menu_overview: Overview  # a page with the same title as its group
play_in_builder: Play this character
close: Close
games: Games
languages: Language
dark_mode: Dark mode
on_this_page: On this page
previous_page: Previous
next_page: Next
footer_version: rules version
offline_saving: "Saving for use with no signal: {saved} of {pages:page/pages}."
offline_saving_everything: "Saving everything: {size} to go."
offline_progress: How much is saved
offline_ready: Saved for offline use
offline_everything: Everything is saved for offline use
offline_some_pages: "Pages that work with no signal: {saved} of {pages}."
offline_only_pages: The pages work with no signal, but search or the tools may not.
offline_save_everything: Save everything ({size})
offline_refused: "{n:file/files} could not be saved."
offline_no_signal: Saving has stopped, and will go on when the signal returns.
offline_no_room: This device has no room to save more.
offline_failed: Nothing could be saved for use with no signal.
offline_try_again: Try again
not_saved_title: This is not on your device
not_saved_text: It has not been saved, and there is no signal. When you have one, open it once, or choose Save everything at the foot of any page.
# Words after which a lone die is part of a name, as in "a d20 game", and so is not rolled.
dice_name_words: system systems game games engine based srd license licence mechanic mechanics rpg rpgs
dice_not_loaded: The dice could not load. Tap again when you have a signal.
go_back: Go back
file_fetching: Fetching the file…
file_share: Save or share
read_the_rule: Read the rule
search: Search
search_hint: Find a rule
# The words that a search ignores.
search_filler: >-
  a am an are at be being by can could did do does for from get gets got happens has have how i if im in is it its many
  me much my of on should someone something that the their them they this to we what when where which while with work
  works would you your
# Words and phrases that a search takes for one another, with a semicolon after each group.
search_synonyms: >-
  0, zero, no, out of, none; 1, one; 2, two, twice, both, dual; 3, three; 4, four; 5, five; 6, six, sixes; 10, ten;
  20, twenty; hp, hit points, health; xp, exp, experience; gm, dm, game master, referee; dmg, damage; crit, critical;
  max, maximum, highest, limit, cap; min, minimum, least, lowest; back, regain, recover, recovery, restore, heal, refresh;
  remove, rid, clear, shake off, recover, stop; roll, nat, throw, show; dead, death, dying, killed;
  unconscious, knocked out, passed out, faint; flee, escape, run away, retreat; tie, draw, same, equal;
  raise, increase, improve, upgrade, more; buy, purchase, spend; cost, price; fall, fell; no, not, without, dont, lack, never;
  scared, afraid, frightened, fear; enemy, monster, foe, opponent; fight, combat, battle; gear, equipment, kit;
  long, length, duration; far, distance, range; first, start, begin; help, assist, aid
search_found: Results
search_elsewhere: From other games
search_none_here: Nothing found in {game}. These are from other games.
search_loading: Loading the search…
search_none: Nothing found. Try another word, or fewer.
search_failed: The search could not load. It will try again when you type, or when the signal returns.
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
