"""Games to review, and ways to read what their reviews say."""

import re

from hypothesis import strategies as st

from tests.engine.fallible import PLAYERS, STRENGTHS, record_of, review_of, storm_game
from wordarcade.core.playback import play_through
from wordarcade.wording import number_word

numbers, strengths = st.integers(1, 1_000_000), st.sampled_from(STRENGTHS)
storm_games = st.builds(
    storm_game,
    numbers,
    strengths,
    lengths=st.integers(1, 5),
    levels=st.integers(1, 5),
    typeAll=st.booleans(),
    forgiving=st.booleans(),
)
NUMBERS = {number_word(number): number for number in range(11)}


def games(kind):
    return storm_games if kind == "storm" else st.builds(PLAYERS[kind], numbers, strengths)


def everything(view):
    return [*filter(None, [view["best"]]), *view["lessons"], *view["others"], *view["closing"]]


def lessons(game):
    return [lesson.text for lesson in review_of(game)["lessons"]]


def at(game, position):
    start = record_of(game).before_first_move()
    return play_through(start, game.moves[: position.move], position.time)


def check_every_sentence(game, claims):
    """Each sentence must match one of `claims`, whose test gets its words and numbers."""

    def value(text):
        text = text.replace(",", "")
        return float(text) if text[0].isdigit() else NUMBERS.get(text, text.lower())

    for moment in everything(review_of(game)):
        patterns = {
            pattern: re.fullmatch(
                pattern.replace("@", "([A-Z]+)").replace("#", r"([\d,.]+)"), moment.text
            )
            for pattern in claims
        }
        [(pattern, match)] = [pair for pair in patterns.items() if pair[1]]
        then = moment.position and at(game, moment.position)
        assert claims[pattern](then, *map(value, match.groups())), moment
