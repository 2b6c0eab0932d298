"""A project: a folder with a d6srd.yaml, its games, and the pages and templates that it has or inherits."""

from d6srd.project.project import Project
from d6srd.project.settings import SETTINGS_FILE, SRD

__all__ = ["SETTINGS_FILE", "SRD", "Project"]
