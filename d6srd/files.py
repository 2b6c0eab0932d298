"""Reading text, and writing files whole or not at all."""

import os
import re
import unicodedata
import uuid
from functools import cache
from pathlib import Path

from d6srd.errors import D6srdError, Place, Problem

FILE_MANAGERS_LITTER = {".DS_Store", "Thumbs.db", "ehthumbs.db", "desktop.ini"}  # left in any folder that they show

_EDITORS_LITTER = re.compile(
    r"""[#].*[#] | ~\$.* | .*~ | __macosx | icon\r
      | .+\.(?:bak\d*|backup|old|orig|rej|swp|swo|tmp)(?:\.md)? | .+\.md\.(?:autosave|bk|save(?:\.\d+)?)
      | .+(?:\.sync-conflict-|\ conflicted\ copy|\(conflicted\ copy|(?-i:_(?:BACKUP|BASE|LOCAL|REMOTE)_)\d).*""",
    re.VERBOSE | re.IGNORECASE,
)


@cache
def is_litter(name: str) -> bool:
    """Whether an editor, a merge or a file manager left this file behind.

    >>> list(filter(is_litter, ["a.md", "a.md~", "#a.md#", "a.md.BAK", "~$a.docx", "thumbs.db", "old.md"]))
    ['a.md~', '#a.md#', 'a.md.BAK', '~$a.docx', 'thumbs.db']
    """
    return bool(_EDITORS_LITTER.fullmatch(name)) or name.lower() in map(str.lower, FILE_MANAGERS_LITTER)


def fold_path(path: str) -> str:
    """For comparing paths as a Mac does, which ignores letter case and stores accents apart from their letters."""
    return unicodedata.normalize("NFC", path).casefold()


def file_state(status: os.stat_result) -> tuple[int, int, int]:
    """What changes when a file is saved."""
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size


def read_text(file: Path, advice: str = "save it as UTF-8") -> str:
    try:
        return file.read_text("utf-8").removeprefix("\ufeff")  # the utf-8-sig codec takes twice as long
    except UnicodeDecodeError as error:
        place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
        raise D6srdError(Problem(f"this is not UTF-8 text; {advice}", place)) from None


def write_whole(file: Path, content: bytes) -> None:
    """Write beside the file and rename, so that a reader or an interruption never meets half of it."""
    draft = file.with_name(f".{uuid.uuid4().hex}.part")
    try:
        if not file.parent.exists():  # if it is a file, writing gives the clearer message
            file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(file)
    except OSError as error:
        raise D6srdError(f"can't write {file}: {error.strerror}") from None
    finally:
        if draft.exists():
            draft.unlink()
