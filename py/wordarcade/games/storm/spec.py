"""Untimed WordStorm, as the rest of the engine sees it."""

from dataclasses import replace

from wordarcade.core.ranks import Ladder
from wordarcade.core.spec import GameSpec
from wordarcade.games.storm import rules
from wordarcade.games.storm.controller import StormController
from wordarcade.games.storm.ending import ending
from wordarcade.games.storm.listed import ListedStorm, ListedStormController
from wordarcade.games.storm.measures import MEASURES
from wordarcade.games.storm.review import review
from wordarcade.games.storm.thresholds import THRESHOLDS
from wordarcade.games.wordstorm.family import WORDSTORM
from wordarcade.games.wordstorm.listed import list_ending

_RANKS = {
    "Calm": "⛅️",
    "Breeze": "🍃",
    "Gust": "💨",
    "Downpour": "☔️",
    "Tempest": "⛈️",
    "Tornado": "🌪️",
    "Hurricane": "🌀",
}

_PLAIN = GameSpec(
    kind="storm",
    title="WordStorm",
    rules=rules.Storm,
    controller=StormController,
    review=review,
    ending=ending,
    measures=MEASURES,
    ladder=Ladder(_RANKS, THRESHOLDS, rules=("lengths", "levels", "forgiving")),
    figures={
        "turns": rules.TURNS,
        "firstLetterPoints": rules.FIRST_LETTER_POINTS,
        "pointsALetter": rules.POINTS_A_LETTER,
        "pointsALevel": rules.POINTS_A_LEVEL,
        "hintCost": rules.HINT_COST,
    },
    family=WORDSTORM,
)
_LISTED = replace(
    _PLAIN, rules=ListedStorm, controller=ListedStormController, ending=list_ending, family=None
)
STORM = replace(_PLAIN, for_lists=_LISTED)
