"""The shape of d6Lite's data."""

from d6srd.games.rules import Rules


class LiteRules(Rules):
    pass
