"""One changed value reaches every view of it, and trips the example that relied on the old one."""

import re
import subprocess

from lxml import html

from d6srd.project import Project
from tests.fixtures import need

NEW = 97  # a target that the rules will never have


def test_page_table_and_sheet_follow_the_data_and_the_outdated_example_fails(d6srd, srd_copy):
    game = Project.open(srd_copy).game("green")
    difficulty = sorted(game.rules.difficulties.values(), key=lambda each: each.target)[1]  # the first example's
    place = game.document.place(("difficulties", difficulty.id, "target"))
    lines = place.file.read_text("utf-8").splitlines(keepends=True)
    lines[place.line - 1] = lines[place.line - 1].replace(str(difficulty.target), str(NEW))
    place.file.write_text("".join(lines), "utf-8")
    stated = re.compile(rf"{difficulty.name}\s+(\d+)")

    assert d6srd("build", "--no-pdf", cwd=srd_copy).exit_code == 0
    quick_start = html.parse(srd_copy / "site/green/quick-start/index.html").xpath("string(//article)")
    assert stated.findall(quick_start) == [str(NEW)]
    chapter = html.parse(srd_copy / "site/green/rolling/index.html")
    assert chapter.xpath(f"//tr[.//*[@id='{difficulty.id}']]/td[2]/text()") == [str(NEW)]

    assert d6srd("sheet", "green", "-o", "sheet.pdf", cwd=srd_copy).exit_code == 0
    sheet = subprocess.check_output([need("pdftotext"), "-layout", srd_copy / "sheet.pdf", "-"], encoding="utf-8")
    assert set(stated.findall(sheet)) == {str(NEW)}

    result = d6srd("check", cwd=srd_copy)
    outdated = re.search(
        r"(\S+/examples.yaml):(\d+):\d+: this example is outdated: `(.+)` .* not (.+); if", result.stderr
    )
    assert (result.exit_code, bool(outdated)) == (1, True), result.stderr
    file, line, question, answer = outdated.groups()
    assert (srd_copy / file).read_text("utf-8").splitlines()[int(line) - 1].strip() == f"{question}: {answer}"
