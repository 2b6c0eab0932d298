"""A book, laid out in parts so that memory stays small however long it is, and joined into one PDF for each paper."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from d6srd.pdf.binding import bind_book
from d6srd.pdf.blanks import Blank, Size
from d6srd.pdf.jobs import InBook, Job, run_jobs


def numbered(parts: Sequence[Job], papers: Sequence[Size], progress: Callable[[str], None]) -> list[Job]:
    """The jobs for a book's parts. If there are several, each is first laid out to learn where its anchors fall."""
    if len(parts) == 1:
        return [replace(parts[0], in_book=InBook(tuple(papers)))]
    measured = [json.loads(each) for each in run_jobs([replace(part, in_book=InBook()) for part in parts], progress)]
    firsts, pages = [1], dict[str, int]()
    for each in measured:
        pages = {anchor: firsts[-1] + page - 1 for anchor, page in each["anchors"].items()} | pages
        firsts.append(firsts[-1] + each["pages"])
    return [
        replace(
            part, in_book=InBook(tuple(papers), first, {name: pages[name] for name in each["links"] if name in pages})
        )
        for part, first, each in zip(parts, firsts, measured, strict=False)
    ]


def joined(parts: Sequence[Job], paper: Size) -> bytes:
    """The PDF of some numbered parts, on one of their papers."""

    def blank(part: Job) -> Blank:
        papers = part.in_book.papers if part.in_book else ()
        return Blank.from_json(run_jobs([part])[0].splitlines()[papers.index(paper)])

    return bind_book(map(blank, parts))
