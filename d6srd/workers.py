"""A process for each core, none of which outlives the build."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from d6srd.errors import D6srdError


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int, start_method: str | None = None) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(count, multiprocessing.get_context(start_method), _end_with_parent)
    try:
        if threading.current_thread() is threading.main_thread():
            _start(pool)
        yield pool
    except BrokenExecutor:
        raise D6srdError("one of the build's processes was stopped, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(pool: ProcessPoolExecutor) -> None:
    """Python loses a Ctrl+C that comes while it forks, so one is held until that is over."""
    held = []
    usual = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        pool.submit(int)
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        signal.raise_signal(signal.SIGINT)


def _end_with_parent() -> None:
    """An orphan would wait for work for ever, and keep the lock on the output that it inherited."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, with no traceback
    threading.Thread(target=watch, daemon=True).start()
