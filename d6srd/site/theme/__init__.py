"""What templates/theme/ needs from a project: plain values, one stylesheet, web fonts and icons."""

from d6srd.site.theme.assets import theme_files
from d6srd.site.theme.values import page_values, site_values

__all__ = ["page_values", "site_values", "theme_files"]
