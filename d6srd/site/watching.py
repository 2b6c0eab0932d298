"""Tells which of some files were edited."""

import os
import stat
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from d6srd.files import file_state, is_litter

BETWEEN_LOOKS = 0.5  # seconds, where the system tells of no edits, as on some shared folders
SETTLING = 0.015  # seconds, since an editor may empty a file and then write it

_EDITS = [events.FileCreatedEvent, events.FileDeletedEvent, events.FileModifiedEvent, events.FileMovedEvent]


class Watcher(events.FileSystemEventHandler):
    """The system's events only say when to look. What counts is each file's size and times."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._observer, self._woken, self._paths = Observer(), threading.Event(), set[Path]()
        self._observer.start()
        self._seen: dict[str, tuple[int, ...]] = {}
        self.watch(paths)

    def watch(self, paths: Iterable[Path]) -> None:
        """Files and folders, which need not exist yet."""
        for path in set(paths) - self._paths:
            self._paths.add(path)
            self._seen = dict(_states(str(path))) | self._seen
            with suppress(OSError):  # the system limits how much may be watched
                folder = path if path.is_dir() else path.parent
                self._observer.schedule(self, str(folder), recursive=path.is_dir(), event_filter=list(_EDITS))

    def stop(self) -> None:
        self._observer.stop()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._woken.set()

    def wait(self) -> bool:
        """Until something may have been edited. True if the system said so."""
        was_woken = self._woken.wait(BETWEEN_LOOKS)
        while self._woken.is_set():
            self._woken.clear()
            time.sleep(SETTLING)
        return was_woken

    def edited(self) -> set[Path]:
        """Since the last call."""
        before, self._seen = self._seen, {file: state for path in self._paths for file, state in _states(str(path))}
        return {Path(file) for file, _ in before.items() ^ self._seen.items()}


def _states(path: str, above: tuple[int, ...] = ()) -> Iterator[tuple[str, tuple[int, ...]]]:
    with suppress(OSError):
        status = os.stat(path)  # noqa: PTH116  (a Path would double the time)
        if not stat.S_ISDIR(status.st_mode):
            yield path, file_state(status)
            return
        for name in () if status.st_ino in above else os.listdir(path):  # noqa: PTH208  (a link may lead in a circle)
            if not (name.startswith(".") or is_litter(name)):
                yield from _states(f"{path}{os.sep}{name}", (*above, status.st_ino))
