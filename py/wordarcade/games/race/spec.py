"""WordRace, as the rest of the engine sees it."""

from wordarcade.core.ranks import Ladder
from wordarcade.core.spec import Ending, GameSpec
from wordarcade.games.race import rules, scoring
from wordarcade.games.race.controller import FUSE_STEPS, RaceController
from wordarcade.games.race.letters import FEWEST_LETTERS, starts_with_a_word
from wordarcade.games.race.measures import MEASURES
from wordarcade.games.race.report import build_report
from wordarcade.games.race.review import review
from wordarcade.games.race.thresholds import THRESHOLDS

_WORDS_LISTED = 6
_RANKS = {
    "Tortoise": "🐢",
    "Rabbit": "🐇",
    "Fox": "🦊",
    "Stag": "🦌",
    "Racehorse": "🐎",
    "Cheetah": "🐆",
    "Falcon": "🦅",
}


def _ending(game: rules.Race) -> Ending:
    return Ending("The List overflowed", game.best_words(_WORDS_LISTED), lost=[], picture=[])


RACE = GameSpec(
    kind="race",
    title="WordRace",
    rules=rules.Race,
    controller=RaceController,
    review=review,
    ending=_ending,
    measures=MEASURES,
    ladder=Ladder(_RANKS, THRESHOLDS),
    figures={
        "fewestLetters": FEWEST_LETTERS,
        "mostLetters": rules.MOST_LETTERS,
        "shortestWord": scoring.SHORTEST_WORD,
        "lengthPoints": scoring.LENGTH_POINTS,
        "extraLetterPoints": scoring.EXTRA_LETTER_POINTS,
        "premiums": scoring.PREMIUMS,
        "creditEvery": rules.CREDIT_EVERY // 1000,
        "firstDelete": (rules.CREDIT_EVERY + rules.DELETE_CREDIT_LAG) // 1000,
        "fuseSteps": FUSE_STEPS,
    },
    suits_daily=starts_with_a_word,
    report=build_report,
)
