"""Timed WordStorm's review: every sentence is true of its game."""

import re

import pytest
from hypothesis import given, settings

from tests.engine.fallible import review_of
from tests.engine.reviews import (
    at,
    check_every_sentence,
    everything,
    games,
)
from tests.engine.setups import game_of, setup_of
from wordarcade.core.moves import Op
from wordarcade.core.playback import play_through


@settings(max_examples=40)
@given(games("timed"))
def test_every_sentence_of_a_timed_review_is_true(game):
    then, visits = game_of(game.setup), []
    for move in game.moves:
        visits.append((then.slot, move.time - then.time, move))
        play_through(then, [move], move.time)
    visits.append((then.slot, game.time - then.time, None))

    def took(slot, seconds, passes=None):
        spent = [time for shown, time, _ in visits if shown == slot][:passes]
        return sum(spent) / 1000 == pytest.approx(seconds, abs=0.051)

    def made(slot, op):
        return [move.text for shown, _, move in visits if shown == slot and move and move.op is op]

    def outcome(then, tail):
        word = re.search(r"^you found (\w+) later$|^(\w+) fits$", tail)
        return made(then.slot, Op.WORD) == ([word[1]] if word[1] else [])

    def solved_in(then, word, seconds):
        return made(then.slot, Op.WORD) == [word] and took(then.slot, seconds)

    view = review_of(game)
    shown = {
        at(game, one.position).slot for one in everything(view) if one.position and not one.merit
    }
    smooth = game.solved.keys() - shown
    assert game.missed <= shown
    check_every_sentence(
        game,
        {
            r"You filled (\w+) blanks? to make @ in # seconds\.": (
                lambda then, blanks, *rest: (
                    then.pattern.count("_") == blanks and solved_in(then, *rest)
                )
            ),
            r"@ isn't in the dictionary; (.*)\.": (
                lambda then, word, tail: word in made(then.slot, Op.MISS) and outcome(then, tail)
            ),
            r"You were stuck for # seconds, so skip sooner; (.*)\.": (
                lambda then, seconds, tail: took(then.slot, seconds, 1) and outcome(then, tail)
            ),
            r"You skipped this one; (.*)\.": (
                lambda then, tail: made(then.slot, Op.SKIP) and outcome(then, tail)
            ),
            r"Time ran out after # seconds on this one; (.*)\.": (
                lambda then, seconds, tail: took(game.slot, seconds) and outcome(then, tail)
            ),
            r"@ took # seconds; .*": solved_in,
            r"@ held you up for # seconds\.": solved_in,
            r"You solved # words without a hitch, in # seconds each on average\.": (
                lambda _, words, mean: (
                    words == len(smooth)
                    and sum(time for slot, time, _ in visits if slot in smooth) / words / 1000
                    == pytest.approx(mean, abs=0.051)
                )
            ),
            r"Time ran out with # words? unseen: .*": (
                lambda _, unseen: unseen == 24 - len({slot for slot, *_ in visits})
            ),
        },
    )


def test_a_quick_timed_game_is_summed_up_in_a_line():
    game = game_of(setup_of("timed", 1))
    while game.run_until(game.time + 1500) or not game.over:
        game.play(Op.WORD, game.puzzles[game.slot].answer)
    assert [moment.text for moment in everything(review_of(game))][1:] == [
        "You solved 24 words without a hitch, in 1.5 seconds each on average."
    ]
