"""A process for each core, none of which outlives the build."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from d6srd.errors import D6srdError

T = TypeVar("T")
R = TypeVar("R")

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there
_inherited: list[Callable[[int], Any]] = []  # the task that forked workers find in their memory


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int, start_method: str | None = None) -> Iterator[ProcessPoolExecutor]:
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    if not _is_main_thread():  # as under `serve`; a fork would copy any lock that another thread holds, for good
        start_method = "spawn"
    pool = ProcessPoolExecutor(count, multiprocessing.get_context(start_method), _end_with_parent)
    try:
        with _forking():
            pool.submit(int)
        yield pool
    except BrokenExecutor:
        raise D6srdError("one of the build's processes was stopped, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def forkable_cores() -> int:
    """Only Linux forks safely, and only a process with no other thread."""
    return usable_cores() if sys.platform == "linux" and threading.active_count() == 1 else 1


def map_forked(function: Callable[[T], R], items: Sequence[T], *, if_long: bool = True) -> list[R]:
    """`function` of each item, on all cores if that is worth it. Only the results need to be picklable."""
    if (count := min(forkable_cores(), len(items))) < 2 or not if_long:
        return list(map(function, items))
    _inherited.append(lambda at: function(items[at]))
    try:
        with workers(count, "fork") as pool:
            return list(pool.map(_run_inherited, range(len(items)), chunksize=len(items) // (16 * count) + 1))
    finally:
        _inherited.pop()


@contextmanager
def meanwhile(fill_cache: Callable[[], object], *, if_long: bool) -> Iterator[None]:
    """Start on something that follows the block, if a core is free. It is done again then, which reports any fault."""

    def run() -> None:
        _end_with_parent()
        with suppress(Exception):
            fill_cache()

    if not if_long or forkable_cores() < 2:
        yield
        return
    process = multiprocessing.get_context("fork").Process(target=run, daemon=True)
    with _forking():
        process.start()
    try:
        yield
    finally:
        process.join()


def map_threaded(function: Callable[[T], R], items: Collection[T], most: int = 8) -> list[R]:
    """For work that lets go of the interpreter, as packing and resizing do."""
    if len(items) < 2:
        return list(map(function, items))
    with ThreadPoolExecutor(min(usable_cores(), most)) as pool:
        return list(pool.map(function, items))


def _run_inherited(at: int) -> Any:
    return _inherited[-1](at)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl+C, and a request to end, until the block is over."""
    held = []
    signals = (signal.SIGINT, signal.SIGTERM) if _is_main_thread() else ()
    usual = {number: signal.signal(number, lambda number, _: held.append(number)) for number in signals}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


@contextmanager
def _forking() -> Iterator[None]:
    gc.freeze()  # to look through the memory that two processes share, the collector would copy all of it
    try:
        with uninterrupted():  # Python loses a Ctrl+C that comes while it forks
            yield
    finally:
        gc.unfreeze()


def _end_with_parent() -> None:
    """An orphan would wait for work for ever, and keep the lock on the output that it inherited."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)  # either ends it at once, with no traceback
    threading.Thread(target=watch, daemon=True).start()
