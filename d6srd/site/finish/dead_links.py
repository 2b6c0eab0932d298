"""Checks the links of pages once they are HTML, so that raw tags and generated tables count too."""

import html
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from urllib.parse import unquote, urlsplit

from d6srd.errors import Problem, hint
from d6srd.pages.links import place_of
from d6srd.site.render import Rendered

_LINK = re.compile(r"""<(?:a|img|link|script|source)\b[^>]*?\s(?:href|src)=["']([^"']*)""")
_ANCHOR = re.compile(r"""<\w[^>]*?\s(?:id|name)=["']([^"']*)""")
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//|&#")  # another site, or an address that Markdown scrambled


def dead_links(rendered: Rendered, bodies: Mapping[str, str], files: Collection[str]) -> Iterator[Problem]:
    """`bodies` holds each page's HTML by path, and `files` the path of every file in the site."""
    anchors = {page.url: set(_ANCHOR.findall(bodies[path])) for path, page in rendered.pages.items() if path in bodies}
    for path, body in bodies.items():
        page = rendered.pages[path]
        for link in dict.fromkeys(html.unescape(link) for link in _LINK.findall(body) if not _ELSEWHERE.match(link)):
            parts = urlsplit(link)
            address, anchor = unquote(parts.path), unquote(parts.fragment)
            target = posixpath.normpath(posixpath.join(page.url, address)).removesuffix("index.html")
            url = posixpath.join(target, "").removeprefix("./")
            if url not in anchors and target not in files:
                message = f"the link to '{unquote(link)}' leads nowhere{_nearest(address, rendered)}"
                spellings = [link, unquote(link), posixpath.basename(address.rstrip("/"))]
            elif anchor not in ("", "top") and url in anchors and anchor not in anchors[url]:
                message = f"the page /{url} has no anchor '#{anchor}'{hint(anchor, sorted(anchors[url]))}"
                spellings = [f"#{anchor}"]
            else:
                continue
            yield Problem(message, place_of(rendered.project, page.source, *spellings))


def _nearest(address: str, rendered: Rendered) -> str:
    """A file whose name is close, of the same kind."""
    name = posixpath.basename(address.rstrip("/"))
    kind = posixpath.splitext(name)[1] or ".md"
    paths = {posixpath.basename(path): path for path in (*rendered.files, *rendered.pages) if path.endswith(kind)}
    close = get_close_matches(name.removesuffix(kind), [each.removesuffix(kind) for each in paths], n=1)
    return f"; did you mean '/{paths[close[0] + kind]}'?" if close else ""
