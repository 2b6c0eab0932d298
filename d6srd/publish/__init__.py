"""From a project to files: pages, downloads and data, then the site."""
