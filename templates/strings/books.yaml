book_rulebook: Rulebook
book_screen: GM screen
book_handout: Player handout
book_scenario: Starter scenario
book_contents: Contents
book_index: Index
book_credits: Credits and licence
book_page: p.
book_online: These rules are also at
book_entries: Entries
book_shown_in: In the rules
book_cover: Cover
book_unmarked: No badge
book_based_on: after the game by
