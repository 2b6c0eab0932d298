"""What any game can declare in data/system/: formulas, fields, rolls and characters. See docs/system.md."""
