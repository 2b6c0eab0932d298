# The wording of errata, lists of house rules and edit links.
errata_version: Version
no_errata: No rule has needed a correction so far.
no_house_changes: No house rule changes this game.
changes_was: Was
changes_now: Now
changes_added: Added
changes_removed: Removed
changes_present: In the game
changes_reworded: Other wording
left_out: Characters left out
left_out_why: These ready-made characters and enemies are not legal under the house rules, so this site leaves them out.
edit_rule: Edit this rule
edit_page: Edit this page
edit_page_source: "Source of this page:"
edit_title: Edit a rule on this page
edit_help: Each link opens the file on GitHub at the right line, where you can propose your change.
edit_how: How to propose a change
edit_help_no_repository: Each rule is written in one file of this site's source, at the line given.
