"""A file's media type, the same on every system."""

from functools import cache
from mimetypes import MimeTypes

_NOT_IN_EVERY_PYTHON = {
    "application/epub+zip": ".epub",
    "audio/flac": ".flac",
    "audio/mp4": ".m4a",
    "audio/ogg": ".ogg",
    "font/otf": ".otf",
    "font/ttf": ".ttf",
    "font/woff": ".woff",
    "font/woff2": ".woff2",
    "image/webp": ".webp",
    "video/ogg": ".ogv",
    "video/x-matroska": ".mkv",
}


def media_type(path: str) -> str:
    """Empty if it is unknown.

    >>> media_type("maps/Lair.WEBP"), media_type("CNAME")
    ('image/webp', '')
    """
    return _types().guess_type(path, strict=False)[0] or ""


@cache
def _types() -> MimeTypes:
    """Python's own table. The system's may be missing, and Windows' registry may call a script plain text."""
    types = MimeTypes()
    for name, ending in _NOT_IN_EVERY_PYTHON.items():
        types.add_type(name, ending)
    return types
