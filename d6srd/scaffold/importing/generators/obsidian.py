"""Obsidian vaults, and the plugins whose marks are common in them. The build reads Obsidian's own syntax."""

import re
from pathlib import Path

from d6srd.scaffold.importing.code import code_spans, tokens
from d6srd.scaffold.importing.folder import Folder, patterns
from d6srd.scaffold.importing.mdx import literal_after
from d6srd.scaffold.importing.page import Page, as_list, is_yes
from d6srd.scaffold.importing.site import Site

_QUERIES = ("dataview", "dataviewjs", "query", "base", "tasks", "leaflet")


class Obsidian(Site):
    generator = "an Obsidian vault"
    page_pattern = r"!\[\[|\[\[[^\]\n]+[|#]"
    finds_by_name = True

    @classmethod
    def config_file_in(cls, folder: Folder, root: Path) -> Path | None:
        return next((root / name for name in ("quartz.config.ts", ".obsidian") if (root / name).exists()), None)

    def set_up(self) -> None:
        quartz = self.folder.settings_text(self.root / "quartz.config.ts")  # which publishes a vault
        self.docs = self.root / "content" if quartz else self.root
        self.about = {"title": literal_after("pageTitle:", quartz)}
        app, templates = (self.settings(self.docs / ".obsidian" / f"{name}.json") for name in ("app", "templates"))
        templater = self.settings(self.docs / ".obsidian/plugins/templater-obsidian/data.json")
        self._breaks_lines = (self.docs / ".obsidian").is_dir() and not app.get("strictLineBreaks")
        folders = [*as_list(app.get("userIgnoreFilters")), templates.get("folder"), templater.get("templates_folder")]
        self.excluded = patterns(
            [*as_list(literal_after("ignorePatterns:", quartz)), *(f"/{each}" for each in folders if each)]
        )
        self._opt_in = "publish" if "ExplicitPublish()" in quartz else ""

    def is_theme(self, name: str) -> bool:
        return name.endswith(".excalidraw.md")

    def place(self, pages: list[Page]) -> None:
        key = "dg-publish" if any("dg-publish" in page.meta for page in pages) else self._opt_in
        for page in pages:
            if key and not is_yes(page.meta.get(key)):
                page.hold_back()

    def convert(self, page: Page) -> None:
        super().convert(page)
        lines, changes = page.text.split("\n"), self.report.changes
        for token in tokens(page.text):
            start, end = token.map or (0, 0)
            if token.type == "fence" and token.info.strip() in _QUERIES:
                page.cannot_convert(lines[start], "a plugin's block, shown as code")
            if token.type == "paragraph_open" and self._breaks_lines:
                for number in range(start, end - 1):
                    if not re.search(r"(?:  |\\|<br ?/?>)$|^[> ]*\[!", lines[number]) and not re.match(
                        r"[> ]*[\^:]", lines[number + 1]
                    ):
                        lines[number] += "  "
                        changes["line ends that Obsidian shows as breaks"] += 1
            for code in (span.content for span in code_spans(token)):
                if dice := re.fullmatch(r"dice(?:-mod|\+)?: *([^|\[]+)(?:\|.*)?", code):
                    lines[start:end] = [
                        line.replace(f"`{code}`", dice[1].strip().replace("*", "×")) for line in lines[start:end]
                    ]
                    changes["rolls for the Dice Roller plugin, now plain dice"] += 1
        page.text = "\n".join(lines)
