# The wording of the character builder. web/strings.js fills the {placeholders}.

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
builder_needs_name: Give your character a name.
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
