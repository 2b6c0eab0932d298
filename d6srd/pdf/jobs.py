"""Lays out a batch of documents on all cores, or finds them in the cache."""

import ctypes
import gc
import io
import json
import sys
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import as_completed
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from shutil import which
from typing import Any

from d6srd.cache import key_for, recall, store
from d6srd.errors import D6srdError
from d6srd.pdf.fonts import font_assets
from d6srd.progress import Progress, silent
from d6srd.project import Project
from d6srd.templating import Templates
from d6srd.workers import usable_cores, workers

PAPERS = ("a4", "letter")
_MOST_PARTS = 3  # of a long book that are laid out at once, which keeps a build under 1 GB
_MOST_WARNINGS = 10  # for one document

Assets = Mapping[str, bytes | Path]
"""All that a document may read, by relative URL."""

_ON_LINUX, _ON_MACOS = ("libpango-1.0.so.0", "libharfbuzz.so.0"), ("libpango-1.0.dylib", "libharfbuzz.0.dylib")
_LIBRARIES = _ON_MACOS if sys.platform == "darwin" else _ON_LINUX
_INSTALL_PANGO = {
    "apt": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
    "darwin": "brew install pango`, then `export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango` in MSYS2, "
    r"then `set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
}


@dataclass(frozen=True)
class InBook:
    """Where a part stands in its book. The job's result is then its `Blank`, as JSON."""

    first_page: int = 1
    elsewhere: dict[str, int] = field(default_factory=dict)  # the page of each anchor in another part
    measuring: bool = False  # the result is only its count of `pages`, each of its `anchors`' page, and its `links` out


@dataclass(frozen=True)
class Job:
    label: str  # for progress and messages
    html: str
    assets: Assets
    form: bool = False  # the result is then a `Blank` as JSON, not a PDF
    most_pages: int | None = None  # the type shrinks until the document fits
    lenient: bool = False  # what WeasyPrint can't draw is left out with a warning, as a browser would leave it out
    in_book: InBook | None = None

    @property
    def has_chapters(self) -> bool:
        return bool(self.in_book and not self.most_pages)

    @property
    def key(self) -> str:
        options = json.dumps([self.form, self.most_pages, self.lenient, self.in_book and asdict(self.in_book)])
        return key_for(self.html, options, pango_version(), *chain.from_iterable(sorted(self.assets.items())))


@cache
def pango_version() -> str:
    """With HarfBuzz's, since both decide where lines break. Asking them directly spares a warm build WeasyPrint.

    It is empty where the system's loader doesn't find them by itself, as on Windows.
    """
    with suppress(OSError):
        pango, harfbuzz = map(ctypes.CDLL, _LIBRARIES)
        harfbuzz.hb_version_string.restype = ctypes.c_char_p
        return f"{pango.pango_version()} {harfbuzz.hb_version_string().decode()}"
    return ""


def print_job(
    templates: Templates,
    project: Project,
    name: str,
    paper: str,
    label: str,
    assets: Assets | None = None,
    **names: Any,
) -> Job:
    """The job for a template that extends print/page.html."""
    return Job(label, templates.render(name, paper=paper, **names), {**font_assets(project), **(assets or {})})


def run_jobs(jobs: Sequence[Job], progress: Progress = silent, left_out: list[str] | None = None) -> list[bytes]:
    """Each job's result, in order. WeasyPrint is imported only if one is not in the cache.

    `left_out` gains what a lenient job could not draw, which is cached with its result.
    """
    stored: dict[str, bytes] = {}
    for finished in as_finished(jobs, progress):
        stored |= finished
    parts = [stored[job.key].partition(b"\n") for job in jobs]
    if left_out is not None:
        left_out += (
            f"{job.label}: {fault}" for job, part in zip(jobs, parts, strict=True) for fault in json.loads(part[0])
        )
    return [result for _, _, result in parts]


def as_finished(jobs: Sequence[Job], progress: Progress) -> Generator[dict[str, bytes], None, None]:
    """What the cache holds for the jobs, by key: first all that it had, and then each of the others as it arrives.

    The others are laid out meanwhile, so the caller can work on what it has.
    """
    by_key = {job.key: job for job in jobs}
    found = {key: stored for key in by_key if (stored := recall(key))}
    if not (waiting := {key: job for key, job in by_key.items() if key not in found}):
        yield found
        return
    progress(f"Laying out {len(waiting)} of {len(jobs)} PDFs")
    with _laying_out(waiting) as results:
        yield found
        for done, (key, result) in enumerate(results, 1):
            progress(f"  {done}/{len(waiting)} {waiting[key].label}")
            yield {key: store(key, result)}


@contextmanager
def _laying_out(jobs: dict[str, Job]) -> Iterator[Iterator[tuple[str, bytes]]]:
    _need_pango()
    is_long = any(job.in_book not in (None, InBook()) for job in jobs.values())
    if (count := min(usable_cores(), len(jobs), _MOST_PARTS if is_long else len(jobs))) == 1:
        yield ((key, _lay_out(job)) for key, job in jobs.items())
        return
    with workers(count) as pool:
        longest_books_first = sorted(jobs, key=lambda key: -len(jobs[key].html) * jobs[key].has_chapters)
        keys = {pool.submit(_lay_out, jobs[key]): key for key in longest_books_first}
        yield ((keys.pop(future), future.result()) for future in as_completed(keys))


def _lay_out(job: Job) -> bytes:
    from d6srd.pdf.layout import lay_out

    was_collecting = gc.isenabled()
    gc.disable()  # layout makes millions of objects and keeps them to the end
    try:
        result, faults = lay_out(job)
        if faults and not job.lenient:
            raise D6srdError(*faults)
        return json.dumps(faults[:_MOST_WARNINGS]).encode() + b"\n" + result
    except D6srdError as error:
        raise D6srdError(*(f"{job.label}: {problem}" for problem in error.problems)) from None
    finally:
        gc.collect(0)  # they are all still young, so nothing older need be looked at
        if was_collecting:
            gc.enable()


def _need_pango() -> None:
    try:
        with redirect_stdout(io.StringIO()):  # WeasyPrint prints advice of its own
            from d6srd.pdf.layout import can_lay_out  # and workers that are forked need not import it again
        installed = can_lay_out()
    except OSError:
        installed = False
    if not installed:
        system = sys.platform if sys.platform in _INSTALL_PANGO else next(filter(which, _INSTALL_PANGO), "apt")
        raise D6srdError(
            f"PDFs need the Pango and HarfBuzz libraries; install them with `{_INSTALL_PANGO[system]}`, "
            "or build the site without PDFs by adding --no-pdf"
        )
