# The wording that d6srd adds to pages. A project replaces any of it under `strings` in its d6srd.yaml.
credit_by: by
credit_licensed: licensed under
credit_translation: Translation
credit_translators: its translators
credit_translated: This edition changes the original by translating it.
untranslated: Some of this page is not yet translated, or has changed since it was. Those parts are marked, and shown in the original.
untranslated_words: Some words here are not yet translated, or have changed since they were, and are shown in the original.
credit_house_rules: House rules have changed this copy.
box_example: Example
box_note: Note
box_tip: Tip
box_warning: Warning
box_important: Important
box_caution: Caution
box_info: Info
ability_str: STR
ability_dex: DEX
ability_con: CON
ability_int: INT
ability_wis: WIS
ability_cha: CHA
draft: Draft. This page shows only in the preview, and is not published.
proof: The check behind this example
status_stated: As written
status_ruling: Ruling
status_house: House rule
status_changed: Changed here
name: Name
why: Why
rule: Rule
more_rulings: Finer points
to_change: To play it differently, set
option_values: to one of
our_reason: our reason
other_rulings: Other rulings
means_stated: The author's rule, in our words. The advice and examples around it are ours, and a badge at the end of a passage marks a rule of ours.
means_ruling: The original can be read in more than one way, and this is the reading that we chose.
means_house: The original is silent, so we made something up. None of these has been playtested.
means_changed: This group's house rules have changed this rule, so it differs from the published game.
marked: Our ruling or house rule, where the original is unclear or silent.
assumes: Rulings behind these odds
our_addition: Our addition
our_addition_means: This is not the author's work, and it has not been playtested.
list_and: and
options_file: At the table, agreeing is enough. To make the odds and sheets agree too, put your choices in a file like this one, and use it with
