# The order of this folder's pages. Those left out follow by name, and a folder needs no nav.yaml at all.
- playing.md
- characters.md
