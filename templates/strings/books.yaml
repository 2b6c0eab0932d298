book_rulebook: Rulebook
book_screen: GM screen
book_handout: Player handout
book_scenario: Starter scenario
book_contents: Contents
book_index: Index
book_credits: Credits and licence
book_page: p.
book_online: These rules are also at
book_cover: Tumbling dice
