"""What an import changed, what it left out, and what it leaves for the author to do."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from d6srd.errors import Problem, printable

TO_DO_FILE = "not-converted.txt"
_MOST_NAMED = 4
_MOST_SHOWN = 20


@dataclass
class Report:
    folder: Path
    generator: str = ""
    pages: int = 0
    files: int = 0
    changes: Counter[str] = field(default_factory=Counter)
    left_out: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))  # by reason
    to_do: list[Problem] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield f"Read {self.folder.name} as {self.generator}. Pages copied: {self.pages}. Other files: {self.files}."
        if changes := +self.changes:
            yield "Converted:"
            yield from (f"{count:7}  {kind}" for kind, count in changes.most_common())
        if left_out := {reason: files for reason, files in self.left_out.items() if files}:
            yield "Left out:"
        for reason, files in left_out.items():
            names = [file.relative_to(self.folder).as_posix() for file in files[:_MOST_NAMED]]
            yield printable(f"{len(files):7}  {reason}: {', '.join(names)}{', …' * (len(files) > _MOST_NAMED)}")
        if self.to_do:
            yield f"Not converted ({len(self.to_do)}, all listed in {TO_DO_FILE}):"
            yield from (f"  {problem}" for problem in self.to_do[:_MOST_SHOWN])
        yield from map(printable, self.clashes)
