# The wording of the fight page. web/strings.js fills the {placeholders}.

fight_title: Run a fight
fight_intro: Keep the round, the turn and everyone’s wounds on one screen, and roll each attack with its exact odds.
fight_needs_script: The fight page needs JavaScript. Without it, keep track on paper.
fight_link: Start a fight
fight_not_loaded: The fight page could not load. Check your connection and reload; your fight is unharmed.
fight_not_saved: "Not saved: this browser’s storage is full or switched off. The fight is safe while this tab stays open."
fight_damaged_heading: The stored fight can’t be read
fight_damaged: It is damaged, or a later version of this site saved it. It has been left as it is, and your characters are unharmed.
fight_damaged_replace: Replace it with a new fight

# The board
fight_empty: Nobody is fighting yet
fight_empty_hint: The fight is kept in this browser. Its characters are the builder’s, so their wounds are the same in both.
fight_add: Add fighters
fight_setting_up: Before the fight
fight_round: Round {n}
fight_turn_of: "Turn: {name}"
fight_turn_of_all: Everyone acts
fight_side_character: Characters
fight_side_enemy: Enemies
fight_begin: Begin
fight_next: Next turn
fight_next_round: Next round
fight_numbered: "{name} {n}"
fight_out: Out
fight_still_acts: Still acts this round
fight_acted: Has acted
fight_to_settle: "{n:thing/things} to settle"
fight_over: "{side}: nobody is left standing."
fight_new: New fight
fight_new_begun: A new fight is set up. The characters are still in it, with their wounds.
fight_gone_character: A character who is no longer in the builder
fight_gone_enemy: An enemy that is no longer in these rules
fight_joined: "{names} joined the fight that is under way."
fight_joined_instead: Start a new one instead
fight_no_such_enemy: These rules have no enemy called {names}.
fight_too_many: A fight holds at most {n:fighter/fighters}.

# Turn order
fight_order: Turn order
fight_order_way: How turns are taken
fight_order_first: Who goes first
fight_initiative: Roll initiative
fight_initiative_result: "Initiative: {results}."
fight_initiative_of: "{name} ({rolls})"
fight_initiative_again: "{earlier}, then {later}"
fight_earlier: Act earlier
fight_later: Act later
fight_earlier_named: "Act earlier: {name}"
fight_at_end: "{name} can move no further."

# Attacks
fight_attack: Attack
fight_attack_named: Attack {target} with {attacker}
fight_attacker_hint: "{name} is ready to attack. Tap another name to change that."
fight_choose_attacker: Tap a name to choose who attacks.
fight_cannot_act: "{name} can’t act."
fight_attack_title: "{attacker} against {target}"
fight_attack_lacks: This roll needs a figure that {attacker} or {target} lacks. Fill it in on their page.
fight_apply: Apply
fight_no_change: Nothing changes.
fight_change: "{name}: {field} {before}\_→\_{after}."
fight_now_out: "{name}: {state}."
fight_ended: "{name}: “{state}” ends."

# Adding fighters
fight_done: Done
fight_back: Back to the fight
fight_ready_made: Ready-made characters
fight_ready_made_hint: One that you add joins your characters in the builder.
fight_from_link: From a link
fight_from_link_hint: A player gets one from “Share a link” in the builder. You get a copy, which does not follow theirs.
fight_added: "{names} joined the fight."
fight_make_up: Make one up
fight_made_up: Enemy
fight_count: "{n:fighter/fighters}"

# One fighter's page
fight_open: More about {name}
fight_figures: Change its figures
fight_in_builder: Open in the builder
fight_another: Add another
fight_change_side: Change sides
fight_remove: Take out of the fight
fight_remove_named: Take {name} out of the fight

# What follows “Undo”
fight_change_adding: adding {names}
fight_change_removing: taking out {name}
fight_change_turn: passing the turn
fight_change_order: changing the turn order
fight_change_side_of: changing the side of {name}
fight_change_new: starting a new fight
fight_change_attack: the roll of {attacker} against {target}
