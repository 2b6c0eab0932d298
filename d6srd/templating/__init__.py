"""Sandboxed Jinja over a project's rules, for pages and for PDFs."""

from d6srd.templating.environment import Templates

__all__ = ["Templates"]
