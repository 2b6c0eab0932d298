"""Pages as plain Markdown: their text, titles, links and order."""
