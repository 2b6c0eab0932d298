"""From Jinja and Markdown to a Page, which every output reads."""
