"""A book, laid out in parts so that memory stays small however long it is, and joined into one PDF for each paper."""

import json
from collections.abc import Sequence
from dataclasses import replace

from d6srd.pdf.binding import bind_book
from d6srd.pdf.blanks import Blank, Size
from d6srd.pdf.jobs import InBook, Job, run_jobs
from d6srd.progress import Progress


def numbered(parts: Sequence[Job], progress: Progress) -> list[Job]:
    """The jobs for a book's parts. If there are several, each is first laid out to learn where its anchors fall."""
    if len(parts) == 1:
        return [replace(parts[0], in_book=InBook())]
    first_pass = [replace(part, in_book=InBook(measuring=True)) for part in parts]
    measured = [json.loads(each) for each in run_jobs(first_pass, progress)]
    firsts, pages = [1], dict[str, int]()
    for each in measured:
        for anchor, page in each["anchors"].items():
            pages.setdefault(anchor, firsts[-1] + page - 1)
        firsts.append(firsts[-1] + each["pages"])
    return [
        replace(part, in_book=InBook(first, {name: pages[name] for name in each["links"] if name in pages}))
        for part, first, each in zip(parts, firsts, measured, strict=False)
    ]


def joined(parts: Sequence[Job], paper: Size) -> bytes:
    """The PDF of some numbered parts, centred on a paper."""
    return bind_book((Blank.from_json(*run_jobs([part])) for part in parts), paper)
