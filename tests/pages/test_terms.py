import re

import pytest

from d6srd.pages.terms import Terms
from d6srd.project import Project
from tests.small_game import small_project

TRAITS = """\
traits:
  will: {name: Will, terms: [Will], text: 'Grit, "nerve" & <spine>.'}
  die: {name: Die, terms: [Die]}
  wild-die: {name: Wild Die, terms: [Wild Die]}
  hit-points: {name: Hit Points, terms: [HP]}
  pip: {name: Pip, terms: [pip, Pip]}
  strength: {name: Siła, terms: [Siła, Życie]}
  unseen: {name: Unseen, terms: [Unseen]}
"""


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    project = Project.open(small_project(tmp_path_factory.mktemp("terms"), {"data/traits.yaml": TRAITS}))
    terms = Terms(project.game("moths"))
    return lambda body: terms.link(body, lambda name: None if "unseen" in name else f"t/#{name.partition('.')[2]}")


@pytest.mark.parametrize(
    ("body", "linked"),
    [
        ("<p>Roll Will, then Will again.</p>", ["Will"]),
        ("<p>Roll Will.</p><h2>Next</h2><p>Roll Will.</p>", ["Will", "Will"]),
        ("<p>You will roll, if Willow is strong-Will or Will-less.</p>", []),
        ("<p>Will you run? Go. Will they? She asks, &ldquo;Will it hold?&rdquo;</p>", []),
        ("<p><em>Will you run?</em> <b>No.</b> Will they?</p>", []),
        ("<p>Roll <b>Will</b> now.</p>", ["Will"]),
        ("<td>Will</td>", ["Will"]),
        ("<p>HP fall. Pips add up.</p>", ["HP", "Pips"]),
        ("<p>Wild Die first.</p>", ["Wild Die"]),
        ("<p>Your Wild Die, and that Wild Die.</p>", ["Wild Die"]),
        ("<p>Twoja Siła, nie Siłacz.</p>", ["Siła"]),
        ("<p>Masz Życie.</p>", ["Życie"]),
        ("<p>It is Unseen.</p>", []),
        ('<h2>Your HP</h2><p><a href="x">your HP</a> <code>my HP</code> <img alt="my HP"></p>', []),
        ("<svg><text>my HP</text></svg><pre><code>my HP</code></pre><!-- my HP --><summary>my HP</summary>", []),
        ('<h2 data-rule="moths/traits.will">Will</h2><p>Roll Will for HP.</p>', ["HP"]),
        ('<p>Roll Will, <a href="t/#will">your nerve</a>.</p>', ["your nerve"]),
        ('<p>See <a href="other/#will">a will</a>.</p>', []),
    ],
)
def test_what_is_linked(link, body, linked):
    assert re.findall(r'<a class="term"[^>]*>(.*?)</a>', link(body)) == linked
    assert re.sub(r"</?a\b[^>]*>", "", link(body)) == re.sub(r"</?a\b[^>]*>", "", body)


def test_a_link_carries_its_definition_as_text(link):
    assert link("Roll Will") == (
        'Roll <a class="term" href="t/#will" data-term="traits.will"'
        ' data-definition="Grit, &quot;nerve&quot; &amp; &lt;spine&gt;.">Will</a>'
    )
