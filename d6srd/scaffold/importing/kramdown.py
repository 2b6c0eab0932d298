"""Turns what only kramdown, Jekyll's Markdown, understands into ours."""

import re
from collections.abc import Mapping

from d6srd.scaffold.importing.components import callout
from d6srd.scaffold.importing.page import Page, comment

_ATTRIBUTES = r"\{:(?![:/]) *(?:[.#]\w|[\w-]+=)[^{}\n]*\}"
_CONTENTS = r"^ *(?:[-*+]|\d+\.) .*\n *\{: *toc\b.*\} *$"
_THEIR_TITLE = r"(?:^#+ .*\n\{:.*\.text-delta.*\}\s*|^(?i:#+ (?:table of )?contents\b.*)\n(?:\{:.*\})?\s*)?"
_THEIR_BOX = r"<details[^>]*>\s*<summary(?:(?!</summary>)[\s\S])*</summary>\s*(?:\{:.*\}\s*)?"
_CALLOUTS = dict.fromkeys(("note", "tip", "info", "warning", "danger", "important", "highlight", "new"), "")


def convert_kramdown(page: Page, callouts: Mapping[str, str]) -> None:
    """`callouts` are the classes that the theme draws as boxes, with their titles."""
    page.replace("comments", r"\{::comment\}([\s\S]*?)(?:\{:/(?:comment)?\}|\Z)", lambda found: comment(found[1]))
    contents = rf"{_THEIR_BOX}{_CONTENTS}\s*</details>|{_THEIR_TITLE}{_CONTENTS}"
    if "toc" in page.text:
        page.replace("tables of contents, which every page now has", contents, "")
    page.replace(
        "kramdown's attributes", r"\{::(?:options|nomarkdown)\b.*?\}|\{:/(?:nomarkdown)?\}|^ *\{: *\w+ *\} *\n", ""
    )
    boxes = _CALLOUTS | dict(callouts)
    mark = rf"\{{: *\.(?P<kind>{'|'.join(map(re.escape, boxes))})(?P<titled>-title)?(?![\w-]).*\}} *"
    block = r"(?P<block>(?:(?P=indent)(?![#|]|\{:|[-*+] |\d+\. )\S.*\n)+)"
    page.text += "\n" * (not page.text.endswith("\n") and "{:" in page.text)
    for pattern in (
        rf"^(?<![^\n]\n)(?P<indent> *){mark}\n{block}",
        rf"^(?<![^\n]\n)(?P<indent> *)(?=\S){block.replace('(?P=indent)', ' *')} *{mark}\n",
    ):
        if "{:" in page.text:
            page.replace("callouts", pattern, lambda found: _as_callout(found, boxes))
    page.replace("kramdown's attributes", rf"^(?P<heading>#.*\n)?[ >]*(?P<list>{_ATTRIBUTES}) *$\n?", _of_a_block)
    page.replace("kramdown's attributes", _ATTRIBUTES, lambda found: _kept(found[0]))


def _as_callout(found: re.Match[str], titles: Mapping[str, str]) -> str:
    body, title = re.sub(r"(?m)^ *(?:> ?)?", "", found["block"]), titles[found["kind"]]
    if found["titled"]:
        title, _, body = body.partition("\n")
    kind = found["kind"] if found["kind"] in _CALLOUTS else "note"
    return re.sub(r"(?m)^", found["indent"], callout(kind, title, body.strip("\n"))) + "\n"


def _kept(attributes: str) -> str:
    """An id, and a picture's size. Classes belong to the theme that is being left."""
    kept = re.findall(r"""(?<=[:\s])(?:#[\w-]+|(?:width|height)=["'][^"']*["'])""", attributes)
    return f"{{{' '.join(kept)}}}" if kept else ""


def _of_a_block(found: re.Match[str]) -> str:
    kept = _kept(found["list"])
    return f"{found['heading'].rstrip()} {kept}".rstrip() + "\n" if found["heading"] else kept and f"{kept}\n"
