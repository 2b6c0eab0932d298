"""The JSON that a site serves: to other tools, to editors and to its own scripts."""
