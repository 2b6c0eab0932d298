# The pages of ready-made characters and enemies.
ready_intro: Pick one, change the name if you like, and play.
ready_none: None of them is legal under these house rules.
ready_notes: At the table
ready_enemies: Enemies
ready_obstacles: Obstacles
ready_enemies_and_obstacles: Enemies and obstacles
