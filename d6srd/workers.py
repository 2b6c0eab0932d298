"""A process for each core, none of which outlives the build."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

from d6srd.errors import D6srdError

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int, start_method: str | None = None) -> Iterator[ProcessPoolExecutor]:
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    pool = ProcessPoolExecutor(count, multiprocessing.get_context(start_method), _end_with_parent)
    try:
        with uninterrupted():  # Python loses a Ctrl+C that comes while it forks
            pool.submit(int)
        yield pool
    except BrokenExecutor:
        raise D6srdError("one of the build's processes was stopped, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl+C, and a request to end, until the block is over."""
    held = []
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    usual = {number: signal.signal(number, lambda number, _: held.append(number)) for number in signals}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


def _end_with_parent() -> None:
    """An orphan would wait for work for ever, and keep the lock on the output that it inherited."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)  # either ends it at once, with no traceback
    threading.Thread(target=watch, daemon=True).start()
