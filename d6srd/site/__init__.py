"""The site: the MkDocs plugin, the theme, search, offline use and the JSON."""
