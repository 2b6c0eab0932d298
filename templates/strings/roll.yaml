# The wording of the dice page, the roll panel and the roll dialog.
roll_page_title: Dice
roll_page_intro: Set up a roll and see its exact odds at once. Roll it, and see how the dice decided.
roll_needs_scripts: Rolling here needs JavaScript.
roll_rule: "The rules behind this:"
roll: Roll
roll_which: Which roll
roll_close: Close
roll_none: None
roll_fewer: "{name}: fewer"
roll_more: "{name}: more"
roll_to_succeed: to succeed
roll_mean: on average
roll_tray: The roll

# What a die did, for a screen reader.
roll_explodes: explodes
roll_rerolled: rerolled
roll_dropped: set aside
roll_counts: counts

# The test of an outcome, where a roll gives no account of itself. {found} is one of the roll_got_… lines.
roll_needs_at_least: "{outcome} on {wanted} or more: {found}."
roll_needs_more: "{outcome} on more than {wanted}: {found}."
roll_needs_at_most: "{outcome} on {wanted} or less: {found}."
roll_needs_less: "{outcome} on less than {wanted}: {found}."
roll_needs_equal: "{outcome} on {wanted}: {found}."
roll_got_total: the total is {got}
roll_got_faces: the dice are {got}
roll_got_highest: the highest die is {got}
roll_got_highest_kept: the highest die kept is {got}
roll_got_count: the count of {face}s is {got}
roll_got_other: this roll has {got}
roll_whose: "{found} ({name})"
roll_figure: "{name}: {value}."
roll_met_true: Met
roll_met_false: Not met

roll_next: "Next roll: {title}"
roll_not_a_number: "{name} takes a whole number, not “{text}”."
roll_not_a_code: “{text}” is not dice. Type a code such as {example}.
roll_wrong_sides: “{text}” has the wrong dice. These are d{sides}.
roll_failed: This set-up can’t be rolled. Change it, or tell the game’s author.
roll_odds_not_listed: This page has no odds for so many dice, but it can roll them.
roll_odds_offline: These odds could not be loaded, but you can still roll.
roll_not_loaded: The dice could not be loaded. Try again when you have a signal.
roll_try_again: Try again
