"""Project Green behind the interface that all games share."""

from pathlib import Path

from d6srd.games.built_in import BuiltIn
from d6srd.games.green import parameters
from d6srd.games.green.rules import GreenRules
from d6srd.games.measures import Ranking


class Green(BuiltIn[GreenRules]):
    rules_model = GreenRules
    usual_system = Path(__file__).with_name("data") / "system"
    odds_parameters = parameters.ODDS
    roll_parameters = parameters.ROLL
    fight_parameters = parameters.FIGHT

    def rankings(self) -> dict[str, Ranking]:
        return super().rankings() | dict(self._module("measures").weapon_ranking(self.rules))


GAME = Green
