"""What each file of a site is for."""

from enum import StrEnum


class Role(StrEnum):
    """In the order that files are saved for offline use."""

    TOOL = "tool"  # the theme, and scripts
    SEARCH = "search"
    PAGE = "page"
    DATA = "data"  # what a script fetches for one job, such as rare odds or the blank sheet that the builder fills
    PICTURE = "picture"
    DOWNLOAD = "download"  # saved only when a reader opens it, or asks for everything
    SPARE = "spare"  # no page needs it
