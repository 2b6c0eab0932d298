"""A photo says where it was taken, when and by whom. None of that is published."""

import io
from contextlib import suppress
from functools import partial
from pathlib import Path

from d6srd.cache import cached

_PHOTOS = (".avif", ".jpeg", ".jpg", ".jfif", ".png", ".tif", ".tiff", ".webp")
_METADATA = {"exif", "xmp", "photoshop", "comment", "XML:com.adobe.xmp", "Raw profile type exif"}
_CLEAN = b"clean"


def without_metadata(file: Path) -> bytes | Path:
    """A file as it is to be published. A photo with metadata is turned the right way up and saved without it."""
    if file.suffix.lower() not in _PHOTOS:
        return file
    made = cached(partial(_saved_again, file), file, Path(__file__))
    return file if made == _CLEAN else made


def _saved_again(file: Path) -> bytes:
    from PIL import ExifTags, Image, ImageOps

    with suppress(OSError, SyntaxError, Image.DecompressionBombError), Image.open(file) as photo:
        if exif := photo.getexif() or _METADATA & photo.info.keys():
            kind = "JPEG" if photo.format == "MPO" else photo.format  # a phone's JPEG with a depth map
            moves = kind != "JPEG" and getattr(photo, "is_animated", False)
            turned = isinstance(exif, Image.Exif) and exif.get(ExifTags.Base.Orientation, 1) != 1
            upright = photo if moves else ImageOps.exif_transpose(photo) if turned else photo.copy()
            upright.info = {key: value for key, value in photo.info.items() if key not in _METADATA}
            fine = {"qtables": photo.quantization} if hasattr(photo, "quantization") else {"quality": 92}
            upright.save(made := io.BytesIO(), kind, save_all=moves, icc_profile=photo.info.get("icc_profile"), **fine)
            return made.getvalue()
    return _CLEAN
