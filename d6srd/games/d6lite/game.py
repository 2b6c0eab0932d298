"""d6Lite behind the interface that all games share."""

from pathlib import Path

from d6srd.games.built_in import BuiltIn
from d6srd.games.d6lite import parameters
from d6srd.games.d6lite.rules import LiteRules


class Lite(BuiltIn[LiteRules]):
    rules_model = LiteRules
    usual_system = Path(__file__).with_name("data") / "system"
    odds_parameters = parameters.ODDS
    roll_parameters = parameters.ROLL
    fight_parameters = parameters.FIGHT


GAME = Lite
