"""The doctests in pages. A `pycon` fence proves the example that it follows, and players see it folded."""

import re
import textwrap

from d6srd.templating.escaping import as_text

PROOF = re.compile(r"^(?P<indent> *)```pycon\b.*\n(?P<code>(?:.*\n)*?) *``` *$", re.MULTILINE)


def fold_proofs(markdown: str, title: str) -> str:
    def fold(proof: re.Match[str]) -> str:
        block = f"///// details | {as_text(title)}\n    type: proof\n\n{textwrap.dedent(proof[0])}\n/////\n"
        return "\n" + textwrap.indent(block, proof["indent"])

    return PROOF.sub(fold, markdown) if "```pycon" in markdown else markdown


def drop_proofs(markdown: str) -> str:
    """The page with blank lines where its proofs were."""
    return PROOF.sub(lambda proof: "\n" * proof[0].count("\n"), markdown)
