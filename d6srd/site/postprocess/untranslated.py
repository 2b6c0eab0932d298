"""Tells the reader of a translated page which of its words are in the original."""

import html

from d6srd.languages.gaps import has_marks
from d6srd.pages.page import Page
from d6srd.site.render import Rendered

# By the element that a script fills: the files that it takes words from, in templates/strings/ and in <game>/tables/.
_TOOLS = {
    'id="builder"': (["builder"], ["builder", "system"]),
    'id="fight"': (["builder", "fight", "roll"], ["fight"]),
    'class="roll-holder': (["roll"], ["rolls"]),
}


def with_gaps_marked(body: str, page: Page, rendered: Rendered) -> str:
    """What a script draws has no marks, which would clutter a form, but only the notice under the page's title."""
    project = rendered.project
    if not project.translation:
        return body
    body, has_tool = project.translation.gaps.marked(body), _tool_has_gaps(body, page, rendered)
    if not (has_tool or has_marks(body)):
        return body
    notice = html.escape(project.strings["untranslated_words" if has_tool else "untranslated"])
    return body.replace("</h1>", f'</h1>\n<p class="translation-note site-only">{notice}</p>', 1)


def _tool_has_gaps(body: str, page: Page, rendered: Rendered) -> bool:
    templates, layer = rendered.project.templates, rendered.project.language.layer
    for element, (strings, tables) in _TOOLS.items():
        scripts = (rendered.files.get(f"{page.game}/tables/{name}.js") for name in tables)
        if element in body and (
            any(layer.lacks_any_of(templates[f"strings/{name}.yaml"]) for name in strings)
            or any(layer.gaps.in_script(each.decode()) for each in scripts if isinstance(each, bytes))
        ):
            return True
    return False
