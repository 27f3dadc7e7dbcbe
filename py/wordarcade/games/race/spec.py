"""WordRace, as the rest of the engine sees it."""

from wordarcade.core.ranks import Ladder
from wordarcade.core.spec import GameSpec
from wordarcade.games.race import rules, scoring
from wordarcade.games.race.controller import FUSE_STEPS, RaceController
from wordarcade.games.race.ending import ending
from wordarcade.games.race.letters import FEWEST_LETTERS, starts_with_a_word
from wordarcade.games.race.measures import MEASURES
from wordarcade.games.race.report import build_report
from wordarcade.games.race.review import review
from wordarcade.games.race.thresholds import THRESHOLDS

_RANKS = {
    "Tortoise": "🐢",
    "Rabbit": "🐇",
    "Fox": "🦊",
    "Stag": "🦌",
    "Racehorse": "🐎",
    "Cheetah": "🐆",
    "Falcon": "🦅",
}

RACE = GameSpec(
    kind="race",
    title="WordRace",
    rules=rules.Race,
    controller=RaceController,
    review=review,
    ending=ending,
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
