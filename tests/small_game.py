"""A project with one tiny game, for tests that need no calculators."""

FILES = {
    "d6srd.yaml": "title: Moths\ngames: {moths: data}\n",
    "data/game.yaml": """\
name: Moths
version: 1.10
source: {title: Moths, author: The test suite, license: CC0-1.0}
lives: 3
rules:
  dying: {name: Dying, text: "A moth has {lives} lives.", covers: lives, page: play}
lamps:
  candle: {name: Candle, glow: 2, text: "It adds {glow:+}."}
  torch: {name: Torch, glow: 5}
rulings:
  wax: {name: Wax, about: candle, text: It drips., starred: true}
""",
    "content/play.md": """\
# Play

{{ heading("dying") }}
{{ entry("dying").text }} Mind the [candle](rule:candle).

{{ table(rules.lamps, {"Glow": "glow"}) }}
{{ all_rulings() }}
""",
}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def small_project(folder, files=None):
    return write_files(folder / "moths", FILES | (files or {}))
