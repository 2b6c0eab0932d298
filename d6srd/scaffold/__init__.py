"""What `d6srd new` does: starts a project from a kit of files."""
