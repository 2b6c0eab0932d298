"""What each file of a site is for."""

from enum import StrEnum


class Role(StrEnum):
    """In the order that files are saved for offline use."""

    TOOL = "tool"  # scripts, styles, fonts and the games' tables
    SEARCH = "search"
    PAGE = "page"
    DATA = "data"  # what a script fetches for one job, such as the blank sheet that the builder fills
    PICTURE = "picture"
    DOWNLOAD = "download"  # saved only when a reader opens it, or asks for everything
    SPARE = "spare"  # no page needs it
