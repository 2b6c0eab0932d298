"""A translation is a layer of words over a project's one set of rules. Nothing here runs a template."""
