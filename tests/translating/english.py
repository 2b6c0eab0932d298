"""Finds the English that a reader would see in a site that was built in the pseudo-language."""

import re

from lxml import html

WORD = re.compile(r"(?<![\w/.#-])[A-Za-z][A-Za-z’']{2,}(?![\w/-]|\.\w)")
# Addresses, and the names and titles that a credit quotes.
KEPT = re.compile(
    r"https?:\S*|Frank\s+Wilcox|fewilcox|Nolan\s+Locke"
    r"|(The\s+game\s+in\s+the\s+appendix\s+of\s+)?Revealing\s+Project\s+Green"
    r"|the\s+d6\s*srd\s+contributors|d6\s+SRD|CC.BY",
    re.IGNORECASE,
)
NOT_WORDING = "//script | //style | //code | //pre | //*[@hreflang] | //*[contains(@class, 'edit-sources')]//li"


def english_in(text):
    return sorted(set(WORD.findall(KEPT.sub("", text))))


def visible(source):
    page = html.fromstring(source, parser=html.HTMLParser(encoding="utf-8"))
    for unread in page.xpath(NOT_WORDING):
        unread.drop_tree()
    spoken = page.xpath("//@title | //@alt | //@aria-label | //@placeholder | //@data-label | //@data-definition")
    return "\n".join([*page.xpath("//text()"), *spoken, *page.xpath("//meta[@name='description']/@content")])
