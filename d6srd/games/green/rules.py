"""The shape of Project Green's data."""

from d6srd.games.rules import Rules


class GreenRules(Rules):
    pass
