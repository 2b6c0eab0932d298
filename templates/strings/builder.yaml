# The wording of the character builder. web/strings.js fills the {placeholders}.

builder_title: Character builder
builder_intro: Make a character step by step, keep track of them at the table, and take them away as a sheet, a file or a link.
builder_needs_script: The builder needs JavaScript. Without it, make a character on paper from the rules.

# The shelf
builder_not_loaded: The builder could not load. Check your connection and reload; your characters are unharmed.
builder_new: New character
builder_random: Random character
builder_import: Import a file
builder_yours: Your characters
builder_none_yet: None yet. They are kept in this browser, and sent nowhere.
builder_ready_made: Start from a ready-made character
builder_unnamed: Unnamed character
builder_changed: Changed {time}
builder_to_settle: "{n:thing/things} to settle"
builder_not_here: That character is not in this browser. To pass one on, use Share a link.
builder_damaged: "A stored character can’t be read: {why}. It has been left as it is."
builder_data_damaged: its data is damaged
builder_damaged_name: The damaged character
builder_damaged_save: Download its data
builder_damaged_delete: Delete it

# Deleting
builder_delete: Delete
builder_deleted: "{name} was deleted."
builder_recently_deleted: Recently deleted
builder_days_kept: Kept for {n:day/days}
builder_deleted_at: Deleted {time}
builder_restore: Restore
builder_restore_named: Restore {name}
builder_restored: "{name} is back."
builder_erase: Erase
builder_erase_named: Erase {name}
builder_erase_warning: "{name} will be gone for good."
builder_erased: "{name} is erased."

# Files and links
builder_file_name: character
builder_import_refused: "{file} can’t be imported: {why}."
builder_file_too_big: it is over the limit of {most} bytes
builder_file_yaml: it is YAML, and the builder reads only JSON
builder_file_not_json: it is not whole JSON ({why})
builder_file_not_utf8: it is not UTF-8 text
builder_imported: Imported {n:character/characters}.
builder_already_here: "{n:character was/characters were} here already."
builder_nothing_changed: Nothing was changed.
builder_link: Link to a copy of this character
builder_link_copied: The link is copied. Whoever opens it gets a copy of their own.
builder_link_in_box: Copy the link from the box.
builder_link_opened: This is your own copy of a shared character.
builder_link_refused: "That link can’t be opened: {why}. Nothing was changed."
builder_link_damaged: it is damaged or cut short; ask for the whole link, or for an exported file

# A character that arrives and looks like one on the shelf
builder_alike: You already have {name}
builder_alike_yours: Yours
builder_alike_new: The new one
builder_alike_open: Open yours
builder_alike_keep: Keep yours
builder_alike_replace: Replace it
builder_alike_both: Keep both
builder_alike_keep_all: Keep yours for all {n}
builder_alike_replace_all: Replace all {n}
builder_alike_hint: The two differ. One that you replace goes to Recently deleted.

# Backups
builder_back_up: Back up all
builder_backup_name: "{game} characters"
builder_backup_made: The backup is in your downloads. Import it to bring every character back.
builder_backup_due: A browser may clear what a site stores, and {n:character has/characters have} changes with no backup.
builder_backup_reminder: A browser may clear what a site stores, and these changes have no backup.
builder_backed_up: Every character is backed up.
builder_not_saved: >-
  Not saved: this browser’s storage is full or switched off. Your changes are safe while this tab stays open, so back
  them up now, or delete and erase a character to make room.
builder_safari_forgets: Safari deletes your characters if you use it on seven days without visiting this site.
builder_safari_home_screen: >-
  A copy of this site on your home screen is not cleared after seven days, as Safari is, but it starts empty.
builder_carry: Move characters between browsers
builder_carry_how: Copy a link where your characters are, and paste it where you want them.
builder_carry_copy: Copy a link to them all
builder_carry_link: Link to copies of all your characters
builder_carry_paste: Paste a link
builder_carry_open: Bring in

# One character
builder_all: All characters
builder_tabs: Parts of the builder
builder_build: Build
builder_sheet: Sheet
builder_steps: Steps
builder_step_done: (done)
builder_step_to_do: (to do)
builder_next: Next
builder_next_named: "Next: {page}"
builder_undo: Undo
builder_undo_named: Undo {change}
builder_undone: "Undone: {change}."
builder_nothing_to_undo: There is nothing to undo.
builder_redo: Redo
builder_redo_named: Redo {change}
builder_redone: "Redone: {change}."
builder_dismiss: Dismiss
builder_go_ahead: Go ahead
builder_cannot_keep: "That can’t be kept: {why}."

# The Sheet tab
builder_legal: Legal, and ready to play.
builder_legal_so_far: "No rule is broken. Left to do:"
builder_to_do: "Also left to do:"
builder_go_to: Go to {page}
builder_gm_allows: The GM allows it
builder_pdf: Download PDF
builder_pdf_refused: Settle the problems above first, or tick “The GM allows it”.
builder_pdf_filling: Filling the sheet…
builder_pdf_made: The sheet is in your downloads. It stays fillable.
builder_pdf_not_fetched: The blank sheet could not be fetched, so no PDF was made. You can print from this page instead.
builder_pdf_lacks: The sheet’s font lacks {symbols}, in {fields}.
builder_pdf_without: Download without {n|it/them}
builder_paper: Paper
builder_paper_a4: A4
builder_paper_letter: Letter
builder_share: Share a link
builder_export: Export a file
builder_exported: The file is in your downloads. The builder and the d6srd command both read it.
builder_print: Print
builder_duplicate: Duplicate
builder_copy_name: "{name} (copy)"
builder_duplicated: You are now looking at the copy.

# Pages that a game has not laid out for itself
builder_who: Who
builder_who_heading: Who are you?
builder_scores: Scores
builder_things: Gear
builder_things_heading: Finishing touches
builder_advance: Advance
builder_play: Play
builder_tap_to_roll: Tap to roll
builder_character: At a glance
builder_chosen: Chosen
builder_left: "{unit} left"
builder_n_of: "{n} of {most}"
builder_entry: "{name}: {text}"

# Controls
builder_rule: "Rule: {name}"
builder_closed_named: "{name}: {why}"
builder_one_to_a_line: "{name}, one to a line"
builder_none: None
builder_search: Search {name}
builder_stray: Not in these rules; tap to remove.
builder_full: You have your {n}; drop one first.
builder_nothing_to_choose: There is nothing to choose from yet.
builder_range: "{least} to {most}"
builder_lower: Lower {name}
builder_raise: Raise {name}
builder_remove: Remove {name}
builder_add: Add
builder_add_named: "Add: {name}"
builder_at_least: "{name} can’t go below {n}."
builder_at_most: "{name} can’t go above {n}."
builder_type_whole: Type a whole number.
builder_type_whole_from: Type a whole number from {least}.
builder_type_whole_to: Type a whole number up to {most}.
builder_type_whole_from_to: Type a whole number from {least} to {most}.
builder_dice_example: e.g. 2d6+1
builder_column: "{column} of {name}"
builder_later_changes: These are your choices at creation. What you have changed since is under {page}.

# Ranks that the player names
builder_item: entry
builder_new_item: New {item}
builder_item_name: Name of the {item} {name}
builder_needs_item_name: Type a name for the {item} first.
builder_have_already: You already have {name}.
builder_rank: Rank
builder_top_rank: There is no higher rank.
builder_ideas: Need ideas?

# Dice
builder_roll: Roll {name}
builder_roll_short: Roll
builder_roll_for: Roll {dice} for {name}
builder_roll_all: Roll them all
builder_rolled: "{name} is {total} ({faces})."
builder_dice_not_loaded: The dice could not be loaded. Try again when you have a signal.

# Tracks
builder_track: "{unit} marked in each box"
builder_amount: amount of {unit}
builder_track_more: Add
builder_track_less: Remove
builder_harm: "Not done yet. The result would be: {warning}"
builder_overflow: "{name} is {n}, with room for {most}."
builder_set_to: Set it to {n}
builder_clear: Clear it

# Purchases
builder_price: "{price} {unit}"
builder_closed: Closed
builder_too_dear: That costs {cost}, and you have {left}.
builder_bought: "Bought for {cost}: {name}."
builder_bought_so_far: Bought so far
builder_purchase: Purchase {n}
builder_take_back: Take back {name}

# What follows "Undo"
builder_adding: adding {name}
builder_amount_change: "{words}, {n} {unit}"
builder_buying: buying {name}
builder_changing: changing {name}
builder_choosing: choosing {name}
builder_editing: editing {name}
builder_lowering: lowering {name}
builder_raising: raising {name}
builder_removing: removing {name}
builder_renaming: renaming {name}
builder_rolling: rolling {name}
builder_taking_back: taking back {name}

# Why a file can't be read
builder_file_no_character: it does not hold a character
builder_file_no_game: it does not say which game it is for
builder_file_other_game: it is for “{given}”, not {name}
builder_file_enemy: it is an enemy or obstacle, and the builder makes only characters
builder_file_format: it is in format {given}, and this site reads format {format}
builder_file_unknown_key: “{key}” is not a key of a character file
builder_file_key_twice: “{key}” is given twice
builder_file_name_twice: “{key}” gives one name twice
builder_file_missing: “{key}” is missing
builder_file_not_text: “{key}” should be text
builder_file_not_whole: “{key}” should be a whole number
builder_file_out_of_range: “{key}” should be from {least} to {most}, not {n}
builder_file_not_flag: “{key}” should be true or false
builder_file_not_dice: "{key} is “{typed}”, which is not a dice code like 2d6+1"
builder_file_wrong_sides: "{key} is “{typed}”, and its dice should be d{sides}"
builder_file_not_list: “{key}” should be a list
builder_file_not_map: “{key}” should be a set of keys and values
builder_file_too_many: “{key}” should have at most {n} items
builder_file_purchase: a purchase is one of {kinds}
