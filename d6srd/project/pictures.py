"""A photo says where it was taken, when and by whom. None of that is published."""

import io
import re
from functools import partial
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from d6srd.cache import cached
from d6srd.errors import D6srdError, Place, Problem

_PHOTOS = (".avif", ".jpe", ".jpeg", ".jpg", ".jfif", ".png", ".tif", ".tiff", ".webp")
_SIGNS = re.compile(rb"Exif\0\0|eXIf|EXIF|xmpmeta|Photoshop 3\.0|Raw profile type|\AII\*\0|\AMM\0\*")
_HOW_IT_LOOKS = ("background", "duration", "icc_profile", "loop", "transparency")
_CLEAN = b"clean"


def without_metadata(file: Path) -> bytes | Path:
    """A file as it is to be published. A photo with metadata is turned the right way up and saved without it."""
    if file.suffix.lower() not in _PHOTOS:
        return file
    made = cached(partial(_saved_again, file), "without metadata", file)
    return file if made == _CLEAN else made


def _saved_again(file: Path) -> bytes:
    from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

    if not _SIGNS.search(file.read_bytes()):  # spares decoding a large map
        return _CLEAN
    try:
        with catch_warnings(action="ignore"), Image.open(file) as photo:
            kind = "JPEG" if photo.format == "MPO" else photo.format  # a phone's JPEG with a depth map
            moves = kind != "JPEG" and getattr(photo, "is_animated", False)
            is_turned = photo.getexif().get(ExifTags.Base.Orientation, 1) != 1
            upright = photo if moves else ImageOps.exif_transpose(photo) if is_turned else photo.copy()
            upright.info = {key: value for key, value in photo.info.items() if key in _HOW_IT_LOOKS}
            options: dict[str, Any] = {"quality": 92}
            if isinstance(photo, JpegImagePlugin.JpegImageFile):  # its own tables lose next to nothing
                options = {"qtables": photo.quantization, "subsampling": JpegImagePlugin.get_sampling(photo)}
            upright.save(
                made := io.BytesIO(), kind, save_all=moves, icc_profile=photo.info.get("icc_profile"), **options
            )
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        message = "this picture is damaged or too large, so its metadata can't be removed; save it again, smaller"
        raise D6srdError(Problem(message, Place(file))) from None
    return made.getvalue()
