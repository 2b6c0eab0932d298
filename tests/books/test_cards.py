"""Cards to print."""

import pypdfium2
import pytest

from tests.marsh import Site, marsh

MM = 72 / 25.4


def cards_on(page):
    """The text within each of a page's nine places, less 3 mm on every side."""
    text, (width, height) = page.get_textpage(), page.get_size()
    left, top = (width - 3 * 63 * MM) / 2, (height + 3 * 88 * MM) / 2
    corners = [(left + column * 63 * MM, top - row * 88 * MM) for row in range(3) for column in range(3)]
    return [text.get_text_bounded(x + 3 * MM, y - 85 * MM, x + 60 * MM, y - 3 * MM).split() for x, y in corners]


def test_cards_are_nine_to_a_page_and_a_long_one_runs_on(d6srd, tmp_path):
    words = [f"w{number}" for number in range(300)]
    rows = [f"Item {number},relic,{number},\n" for number in range(10)]
    items = (
        "name,kind,cost,markdown\n" + "".join(rows) + f"Sling,weapon,1,{' '.join(words)}\nBoat hook,weapon,2,**Last**"
    )
    site = Site(
        d6srd, marsh(tmp_path, {"data/items.csv": items, "d6srd.yaml": "title: M\ngames: {marsh: data}"}), pdf=True
    )
    assert "marsh-cards-items-letter.pdf" in site.page("downloads").xpath("//a/@href")
    for paper, size in {"a4": (210, 297), "letter": (215.9, 279.4)}.items():
        first, second = pypdfium2.PdfDocument(site.folder / f"downloads/marsh-cards-items-{paper}.pdf")
        assert [side / MM for side in first.get_size()] == pytest.approx(size, abs=0.1)
        assert "The test suite" in second.get_textpage().get_text_range()
        cards = [" ".join(card) for card in (*cards_on(first), *cards_on(second)) if card]
        assert all(f"Item {at}" in cards[at] and f"Cost {at} sp" in cards[at] for at in range(10))
        slings = [card for card in cards if "Sling" in card]
        assert [word for card in slings for word in card.split() if word[0] == "w"] == words
        assert ["continued" in card for card in slings] == [False, *[True] * max(len(slings) - 1, 1)]
        assert "Boat hook" in cards[-1] and "Last" in cards[-1].split()
