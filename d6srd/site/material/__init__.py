"""What the plugin and `build` need in order to drive MkDocs and Material."""
