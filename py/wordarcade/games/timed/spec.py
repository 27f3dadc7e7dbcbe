"""Timed WordStorm, as the rest of the engine sees it."""

from dataclasses import replace

from wordarcade.core.ranks import Ladder
from wordarcade.core.spec import GameSpec
from wordarcade.games.timed import rules
from wordarcade.games.timed.controller import TimedController
from wordarcade.games.timed.ending import ending
from wordarcade.games.timed.listed import ListedTimed, ListedTimedController
from wordarcade.games.timed.measures import MEASURES
from wordarcade.games.timed.review import review
from wordarcade.games.timed.thresholds import THRESHOLDS
from wordarcade.games.wordstorm.family import WORDSTORM
from wordarcade.games.wordstorm.listed import list_ending

_RANKS = {
    "Glimmer": "🕯️",
    "Spark": "✨",
    "Blaze": "🔥",
    "Firework": "🎆",
    "Lightning": "⚡️",
    "Comet": "☄️",
    "Supernova": "🌟",
}

_PLAIN = GameSpec(
    kind="timed",
    title="Timed WordStorm",
    rules=rules.Timed,
    controller=TimedController,
    review=review,
    ending=ending,
    measures=MEASURES,
    ladder=Ladder(_RANKS, THRESHOLDS),
    figures={
        "words": rules.WORDS,
        "group": rules.GROUP,
        "seconds": rules.TIME_LIMIT // 1000,
        "firstTimePoints": rules.FIRST_TIME_POINTS,
        "laterPoints": rules.LATER_POINTS,
        "bonus": rules.BONUS,
        "cleanBonus": rules.CLEAN_BONUS,
    },
    family=WORDSTORM,
)
_LISTED = replace(
    _PLAIN, rules=ListedTimed, controller=ListedTimedController, ending=list_ending, family=None
)
TIMED = replace(_PLAIN, for_lists=_LISTED)
