"""The registry of games. Each game's folder declares it in a `spec.py`."""

from typing import Any

from wordarcade.core.setup import Kind
from wordarcade.core.spec import GameSpec
from wordarcade.games.race.spec import RACE
from wordarcade.games.storm.spec import STORM
from wordarcade.games.timed.spec import TIMED

# A game's place here seeds its dailies, so a new one goes last.
GAMES: dict[Kind, GameSpec[Any]] = {spec.kind: spec for spec in (RACE, STORM, TIMED)}
KINDS = tuple(GAMES)
LIST_GAMES = {kind: spec.for_lists for kind, spec in GAMES.items() if spec.for_lists}
USUAL_LIST_KIND = TIMED.kind
"""How a new word list is played, and how words are practised."""


def spec_of(kind: Kind, word_list: str) -> GameSpec[Any]:
    return (LIST_GAMES if word_list else GAMES)[kind]
