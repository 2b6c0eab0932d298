"""After any run of edits, a rebuild gives the same bytes as a build with no cache, and so does the preview."""

import os
import re
import shutil
from random import Random
from urllib.parse import quote

import pytest
from PIL import Image

from tests.cli.test_build import contents
from tests.fixtures import ROOT, edit, run_process
from tests.site.test_serving import served
from tests.small_game import write_files
from tests.translating.po_files import fill

PAGES = "content/saltdelve"
MORE = {
    ".git/config": '[remote "origin"]\nurl = https://github.com/ann/salt1.git',
    "mkdocs.yml": "copyright: !ENV [SALT_OWNER, Ann]\nexclude_docs: nothing.md\nextra_css: [salt1.css]\n",
    "ours.yaml": "saltdelve: {base_health: 4}",
    "templates/macros/cry.md": "{% macro cry() %}Salt 1{% endmacro %}",
    "content/assets/css/theme/salt.css": "h1 { order: 1 }",
    f"{PAGES}/mine.md": "# Mine 1\n\n{{ cry() }}, in shaft 1. ![A map](map.png)\n\n[[lode]] ![[lode#Vein]]",
    f"{PAGES}/lode.md": "# Lode\n\n## Vein\n\nIt runs for 1 miles, past [[mine]].",
    f"{PAGES}/spoil.md": "# Spoil\n\nMind your saves.",
    f"{PAGES}/slag.md": "# Slag",
    f"{PAGES}/plot.md": "---\ndraft: true\n---\n# Plot\n\n![The lair](lair.svg)",
    f"{PAGES}/rumour.md": "# Rumour\n\n<!-- ![The vault](vault.svg) -->\n\n[[plot]] [[ledger]] [[adit]] [[slag]]",
    f"{PAGES}/ledger.md": "---\ndescription: Debts of year 1\n---\n# Ledger",
    f"{PAGES}/beasts.md": "---\nshows: enemies\n---\n# Beasts",
    f"{PAGES}/vermin.md": "---\nshows: nothing\n---\n# Vermin",
    f"{PAGES}/lair.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>',
    f"{PAGES}/vault.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="30"/>',
}


def renumber(path, before):
    def change(folder, rng):
        text = (folder / path).read_text("utf-8")
        changed, count = re.subn(rf"{before}(\d+)", lambda found: f"{before}{int(found[1]) + 1}", text)
        assert count
        (folder / path).write_text(changed, "utf-8")

    return change


def reword(*changes):
    return lambda folder, rng: [edit(folder / path, old, new) for path, old, new in changes]


def rename(old, new):
    return lambda folder, rng: (folder / old).rename(folder / new)


def repaint(folder, rng):
    Image.new("RGB", (rng.randint(50, 900), 60), tuple(rng.randbytes(3))).save(folder / PAGES / "map.png")


def translate(folder, rng):
    assert run_process("translate", "fr", folder).returncode == 0
    fill(
        folder / "locales/fr.po", {"Saves": f"Jets {rng.choice('ABCDEF')}", "Rolling": rng.choice(["Lancer", "Jeter"])}
    )


def delete(folder, rng):
    for path in (f"{PAGES}/spoil.md", "data/enemies/fallen-roof.yaml"):
        (folder / path).unlink()


EDITS = {
    "a page": renumber(f"{PAGES}/mine.md", "shaft "),
    "a title": renumber(f"{PAGES}/mine.md", "# Mine "),
    "a new page": lambda folder, rng: write_files(folder, {f"{PAGES}/adit.md": "# Adit"}),
    "a description": renumber(f"{PAGES}/ledger.md", "year "),
    "a page that search leaves out": reword((f"{PAGES}/ledger.md", "description:", "search: false\ndescription:")),
    "the page that shows the enemies": reword(
        (f"{PAGES}/beasts.md", "enemies", "nothing"), (f"{PAGES}/vermin.md", "nothing", "enemies")
    ),
    "an entry's home": reword(
        (f"{PAGES}/rolling.md", '{{ explain("saves") }}', ""),
        (f"{PAGES}/vermin.md", "# Vermin", '# Vermin\n\n{{ explain("saves") }}'),
    ),
    "a draft that is finished": reword((f"{PAGES}/plot.md", "draft: true", "draft: false")),
    "a private picture that is shown": reword((f"{PAGES}/rumour.md", "[[plot]]", "![It](vault.svg) [[plot]]")),
    "an excluded page": reword(("mkdocs.yml", "nothing.md", "slag.md")),
    "the order of pages": reword((f"{PAGES}/nav.yaml", "rolling.md, delvers.md", "mine.md, delvers.md, rolling.md")),
    "a setting of MkDocs": renumber("mkdocs.yml", "salt"),
    "the branch": reword(("d6srd.yaml", "games:", "branch: next\ngames:")),
    "a string": reword(("d6srd.yaml", "games:", "strings: {edit_page: Mend it}\ngames:")),
    "a style": renumber("content/assets/css/theme/salt.css", "order: "),
    "a number": renumber("data/rules.yaml", "least_slots: "),
    "the lines of the data": reword(("data/rules.yaml", "\nrules:", "\n# Lower\nrules:")),
    "a data file's name": rename("data/lists.yaml", "data/listings.yaml"),
    "a formula": renumber("data/system/character.yaml", "brawn // "),
    "a character": renumber("data/characters/tibb.yaml", "salt: "),
    "a macro": renumber("templates/macros/cry.md", "Salt "),
    "a picture": repaint,
    "a translation": translate,
    "a rename": rename(f"{PAGES}/lode.md", f"{PAGES}/seam.md"),
    "a deletion": delete,
}
BETWEEN_RUNS = {  # which a preview reads only as it starts: each gives variables or options for the builds from now on
    "a variable": ({"SALT_OWNER": "Bea"}, []),
    "the site's address": ({"D6SRD_SITE_URL": "https://example.invalid/salt"}, []),
    "the date": ({"SOURCE_DATE_EPOCH": "1000000000"}, []),
    "house rules": ({}, ["--house-rules", "ours.yaml"]),
}
OF_A_BUILD = EDITS | {
    "the remote": renumber(".git/config", "salt"),
    "a menu of one's own": reword(("mkdocs.yml", "copyright:", "nav: [{Dig: saltdelve/mine.md}]\ncopyright:")),
}


def saltdelve(folder, rng):
    project = write_files(shutil.copytree(ROOT / "examples/saltdelve", folder / "game"), MORE)
    repaint(project, rng)
    return project


def differing(first, second):
    return [path for path in first.keys() | second.keys() if first.get(path) != second.get(path)]


@pytest.mark.parametrize(("seed", "pdf"), [(1, False), (2, False), (3, True)])
def test_a_rebuild_equals_a_cold_build(tmp_path, seed, pdf):
    def build(name, *more):
        env = os.environ | variables | {"D6SRD_CACHE": str(tmp_path / f"cache-{name}")}
        result = run_process("build", "--site-dir", tmp_path / name, *options, *more, env=env, cwd=project)
        assert result.returncode == 0, result.stderr
        return contents(tmp_path / name)

    rng, variables, options = Random(seed), {}, [] if pdf else ["--no-pdf"]
    project, names = saltdelve(tmp_path, rng), [*OF_A_BUILD, *BETWEEN_RUNS]
    last = build("kept")
    for step, name in enumerate(rng.sample(names, 10 if pdf else len(names)), 1):  # a build with PDFs is slow
        if name in BETWEEN_RUNS:
            variables |= BETWEEN_RUNS[name][0]
            options += BETWEEN_RUNS[name][1]
        else:
            OF_A_BUILD[name](project, rng)
        if pdf and step % 2:
            build("kept", "--no-pdf")
        before, last = last, build("kept")
        assert last != before, name
        if step % 5 == 0 or not pdf:
            assert differing(last, build(f"cold-{step}")) == [], name


def test_the_preview_equals_one_that_has_just_started(tmp_path, monkeypatch):
    def shown(fetch, paths):
        return {path: re.sub(rb'VERSION = "\w+"', b"", fetch(quote(path), bool)) for path in paths}

    rng = Random(4)
    project = saltdelve(tmp_path, rng)
    pages = ["", *(f"saltdelve/{file.stem}/" for file in (project / PAGES).glob("*.md")), "saltdelve/adit/"]
    files = ["search/search_index.json", "api/v1/saltdelve.json", "saltdelve/tables/system.js", "assets/theme.css"]
    paths = [folder + path for folder in ("", "fr/") for path in (*pages, *files)]
    with served(project) as kept:
        shown(kept, paths)
        for step, name in enumerate(rng.sample(list(EDITS), len(EDITS)), 1):
            EDITS[name](project, rng)
            last = shown(kept, paths)
            monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / f"cache-{step}"))
            with served(project) as fresh:
                assert differing(last, shown(fresh, paths)) == [], name
