"""A comparison as a short Markdown report, or in full as JSON."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from d6srd.games.measures import CHANCE
from d6srd.games.placeholders import printed
from d6srd.review.affected import Affected
from d6srd.review.changes import RuleChange
from d6srd.review.comparing import Comparison
from d6srd.review.effects import CreatureChange, Move, Newcomer, shown
from d6srd.review.text import as_markdown, located
from d6srd.review.values import dotted

SHOWN = 10  # lines of a list; more are folded
FOLDED = 20  # and past these, only counted
LONGEST_VALUE = 160  # characters
CONTEXT = 3  # words on either side of a rewording

_BECOMES = {"added": "is new", "removed": "is gone", "illegal": "becomes illegal", "legal": "becomes legal"}


def as_json(found: Comparison) -> dict[str, Any]:
    def change(each: RuleChange) -> dict[str, Any]:
        plain = {key: getattr(each, key) for key in ("game", "kind", "name", "status", "old", "new", "authors_words")}
        return {**plain, "path": dotted(each.path), **located(each.place, found.project.root)}

    def creature(each: CreatureChange) -> dict[str, Any]:
        return vars(each) | {"differences": [part._asdict() | {"path": dotted(part.path)} for part in each.differences]}

    return {
        "base": found.commit,
        "changes": list(map(change, found.changes)),
        "wording_only": found.wording_only,
        "moves": list(map(asdict, found.moves)),
        "newcomers": list(map(asdict, found.newcomers)),
        "characters": list(map(creature, found.creatures)),
        "files": found.files,
        "pages": {"affected": found.pages.affected, "possibly": found.pages.possibly},
        "pdfs": {"affected": found.pdfs.affected, "possibly": found.pdfs.possibly},
        "outdated_translations": found.outdated,
        "not_compared": found.not_compared,
    }


def as_report(found: Comparison) -> str:
    blocks = [f"## Rules changes since {as_markdown(found.base)} ({found.commit[:7]})", *_verdict(found)]
    for game_id in dict.fromkeys([each.game for each in found.changes] + [each.game for each in found.creatures]):
        blocks += [f"### {as_markdown(found.names.get(game_id, game_id))}", *_game(found, game_id)]
    for code, sentences in found.outdated.items():
        blocks += [
            f"### Translations that this outdates: {code}",
            f"These show in the original until `d6srd translate {code}` is run and they are translated again.",
        ]
        blocks += _short([f"- {as_markdown(textwrap.shorten(each, 200))}" for each in sentences])
    return "\n\n".join([*blocks, *_outputs(found)])


def _verdict(found: Comparison) -> Iterator[str]:
    yield from (f"> {as_markdown(reason)}" for reason in found.not_compared)
    if found.wording_only:
        yield "**Wording only.** No value changes, so no odds, costs, fights or characters do."
    elif not (found.changes or found.creatures or found.not_compared):
        yield "No rule changes in the data."
    if count := sum(change.authors_words for change in found.changes):
        rules = "one rule that is" if count == 1 else f"{count} rules that are"
        yield f"**This rewords {rules} given as the author's.** New words can change a rule, though no value moves."


def _game(found: Comparison, game_id: str) -> Iterator[str]:
    changes = [change for change in found.changes if change.game == game_id]
    if values := [change for change in changes if change.kind not in ("wording", "erratum")]:
        values.sort(key=lambda change: change.path[:1] == ("rulings",))
        yield from _short(list(map(_row, values)), "| Rule | Old | New |\n|---|---|---|\n", 3 * SHOWN)
    if errata := [change.new for change in changes if change.kind == "erratum" and isinstance(change.new, dict)]:
        yield from _short([f"- Erratum for {_value(each.get('about'))}: {_value(each.get('text'))}" for each in errata])
    if restated := [change for change in changes if change.authors_words]:
        yield "#### The author's rules, reworded"
        yield "Check that each still says what its author meant."
        yield from _short(list(map(_restated, restated)))
    if reworded := [change for change in changes if change.kind == "wording" and not change.authors_words]:
        yield "#### Wording"
        yield from _short([f"- {_subject(change)}: {_rewording(change.old, change.new)}" for change in reworded])

    moves = [move for move in found.moves if move.game == game_id]
    for unit, moved in groupby(moves, key=lambda move: move.unit):
        what = {CHANCE: "Odds", "": "Figures"}.get(unit, f"Figures in {as_markdown(unit)}")
        yield f"#### {what} that move, largest first"
        yield from _short(list(map(_move, moved)), first=SHOWN if unit == CHANCE else SHOWN // 2)
    if newcomers := [each for each in found.newcomers if each.game == game_id]:
        yield "#### New entries, beside their neighbours"
        yield from _short(list(map(_newcomer, newcomers)))
    elif not moves and game_id in found.measured:
        yield "None of the odds, costs and fights that d6srd measures moves."
    if creatures := [each for each in found.creatures if each.game == game_id]:
        yield "#### Ready-made characters and enemies"
        yield from _short([_creature(each) for each in sorted(creatures, key=lambda each: not each.problems)])


def _row(change: RuleChange) -> str:
    return f"| {_subject(change)} | {_value(change.old)} | {_value(change.new)} |"


def _subject(change: RuleChange) -> str:
    name = f"**{as_markdown(change.name)}**" if change.name else ""
    return (
        f"{name} ({as_markdown(dotted(change.path))})"
        if name and change.path
        else name or as_markdown(dotted(change.path))
    )


def _value(value: Any) -> str:
    if value is None or value in ("", []):
        return "—"
    text = _plain(value)
    return as_markdown(text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…")


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        given = {key: item for key, item in value.items() if item and key not in ("id", "name", "aliases", "terms")}
        last = sorted(given, key=lambda key: isinstance(given[key], str) and len(given[key]))  # sentences last
        return "; ".join(f"{key}: {_plain(given[key])}" for key in last)
    return str(value).lower() if isinstance(value, bool) else printed(value)


def _rewording(old: Any, new: Any) -> str:
    """Of two texts, only the words around those that differ."""
    was, now = ([] if value is None else _plain(value).split() for value in (old, new))
    if groups := list(SequenceMatcher(None, was, now).get_grouped_opcodes(CONTEXT)):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = groups[0][0], groups[-1][-1]
        old, new = _excerpt(was, old_start, old_end), _excerpt(now, new_start, new_end)
    return f"“{_value(old)}” to “{_value(new)}”"


def _excerpt(words: list[str], start: int, end: int) -> str:
    return " ".join(["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words)))


def _restated(change: RuleChange) -> str:
    return f"- {_subject(change)}\n  - Old: {as_markdown(change.old or '—')}\n  - New: {as_markdown(change.new or '—')}"


def _newcomer(each: Newcomer) -> str:
    figures = [(name, f"{as_markdown(name)} {shown(value, each.unit)}") for name, value in each.values]
    listed = ", ".join(f"**{text}**" if name == each.name else text for name, text in figures)
    label = each.label + (f", in {each.unit}" if each.unit not in ("", CHANCE) else "")
    return f"- {as_markdown(label[0].upper() + label[1:])}: {listed}"


def _move(move: Move) -> str:
    return f"- {as_markdown(move.label)}: {move.shown(move.old)} to {move.shown(move.new)}"


def _creature(each: CreatureChange) -> str:
    figures = [
        f"{as_markdown(dotted(path))} from {_value(old)} to {_value(new)}" for path, old, new in each.differences
    ]
    problems = list(map(as_markdown, each.problems))
    details, more = "; ".join(problems[:2] or figures[:4]), len(problems[2:] if problems else figures[4:])
    head = f"- **{as_markdown(each.name or each.id)}** {_BECOMES.get(each.change, 'changes')}"
    return head + (f": {details}" if details else "") + (f"; and {more} more" if more else "")


def _outputs(found: Comparison) -> Iterator[str]:
    others = [name for name in found.files if name.removeprefix("content/") not in found.pages]
    lines = [*_affected("Pages", found.pages), *_affected("PDFs", found.pdfs)]
    lines += [f"- **Other files edited**, whose effects are not all traced here: {_names(others)}"] if others else []
    if lines:
        yield "### Pages and PDFs affected"
        yield "\n".join(lines)
        yield "These were found by reading the sources, not by building them, so some may come out unchanged."


def _affected(what: str, affected: Affected) -> Iterator[str]:
    if affected.affected:
        yield f"- **{what}** that use what changed: {_names(affected.affected)}"
    if affected.possibly:
        yield f"- {what} that may follow, which the JSON report names: {len(affected.possibly)}"


def _names(names: Sequence[str]) -> str:
    more = len(names) - 2 * SHOWN
    return ", ".join(map(as_markdown, names[: 2 * SHOWN])) + (f" and {more} more" if more > 0 else "")


def _short(lines: list[str], head: str = "", first: int = SHOWN) -> Iterator[str]:
    """The first lines of a list or table, with the next ones folded if they are worth a fold."""
    first = len(lines) if len(lines) <= first + 2 else first
    yield head + "\n".join(lines[:first])
    if rest := lines[first:]:
        unlisted = f"\n\n`--json` lists the other {len(rest) - FOLDED}." if len(rest) > FOLDED else ""
        body = head + "\n".join(rest[:FOLDED]) + unlisted
        yield f"<details><summary>{len(rest)} more</summary>\n\n{body}\n\n</details>"
