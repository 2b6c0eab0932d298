"""A small game whose pages hold all that is awkward for a book."""

import io
from base64 import b64encode

from PIL import Image

from tests.small_game import FILES

WIDE = [[f"{word}{row}" for word in "Level Bonus Feature Cantrips Known Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Omega".split()] for row in ("", "1x", "2x")]  # fmt: skip  # noqa: E501, SIM905


def picture(color, kind="PNG"):
    Image.new("RGB", (60, 40), color).save(made := io.BytesIO(), kind)
    return made.getvalue()


def table(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]) + "\n"


PROSE = "A moth goes round the lamp again, and the night is long. " * 8
ODD = f"""\
# Odds & ends: <1>

Read [the almanac](https://example.org/almanac?a=1&b=2), [twice](#night_2), and see [dying](rule:dying).[^why]

## Night

A ~~big~~ ==bright== lamp costs $5, **or**$6; 2 * 3 is #6, a_b_, `x | y`, 100\\%\\% and <b>Cost:</b>3.

3. Third
4. Fourth
    - [x] Inside

- One

    > Quoted

* Another list

1986\\. A year

\\- not a list \\[nor a link\\](x) &amp;amp; \\==plain\\==

## Night

> [!warning] Mind the *flame*
> It burns.
>
> | d6 | Burn |
> |--:|---|
> | 1 | a \\| b<br>c |

Wing
:   What lifts.

```yaml
glow: 2
```

```statblock
name: Bat
hp: 3
```

<table><tr><td colspan="2" bgcolor="red">Both</td></tr><tr><td>Left</td><td><p>Right</p></td></tr></table>

<center><font color="red">Old <blink>markup</blink></font></center>

<ul>loose<li>item</li></ul>

<span><div id="night">block in a span</div></span> <a href="javascript:go()">go</a> <button>Press</button>

![A lamp](<art/the lamp.webp>) ![Dot](data:image/png;base64,{b64encode(picture("black")).decode()})

<svg viewBox="0 0 9 9" width="9" aria-label="A spot"><circle cx="4" cy="4" r="3"/></svg>

[^why]: Because it is *dark*.
"""

ODD_FILES = {
    "d6srd.yaml": FILES["d6srd.yaml"]
    + "book: {papers: [A4, half letter, A5, 6×9], cover: art/cover.jpg, booklet: yes, print_shop: a5, spine: 10}\n",
    "content/art/cover.jpg": picture("red", "JPEG"),
    "content/art/the lamp.webp": picture("yellow", "WEBP"),
    "content/odd.md": ODD,
    "content/secret.md": "---\ndraft: true\n---\n# The butler did it\n",
    "content/tables.md": f"# Tables\n\n{PROSE}\n\n{table(WIDE)}\n{PROSE}\n\n## Names\n\n"
    + table([["d100", "Name"], *([str(row), f"Moth{row}"] for row in range(1, 61))])
    + f"\n{PROSE}\n\n{table([['Spanning', 'Far'], ['a', 'b']])}{{ .wide }}\n",
}
