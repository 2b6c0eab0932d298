"""What templates/theme/ needs from a project: plain values, one stylesheet, web fonts and icons."""

from d6srd.site.theme.assets import stylesheet_parts, theme_files
from d6srd.site.theme.values import language_values, page_values, site_values

__all__ = ["language_values", "page_values", "site_values", "stylesheet_parts", "theme_files"]
