"""WordRace's review: every sentence is true, and the right lessons come first."""

import re
from collections import Counter
from itertools import chain, repeat

import pytest
from hypothesis import given, settings

from arcadesite.packing import read_words
from tests.engine.fallible import PLAYERS, STRENGTHS, review_of
from tests.engine.reviews import (
    at,
    check_every_sentence,
    everything,
    games,
    lessons,
)
from tests.engine.setups import game_of, setup_of
from tests.engine.words import WORDLISTS
from wordarcade.core.moves import Op
from wordarcade.core.playback import play_through
from wordarcade.games.race import rules
from wordarcade.games.race.scoring import word_points


@settings(max_examples=20)
@given(games("race"))
def test_every_sentence_of_a_race_review_is_true(game):
    def played(then, word, points=None):
        move = game.moves[len(then.moves)]
        return (move.op, game.word_of(move.text)) == (Op.WORD, word) and points in (
            None,
            word_points(word),
        )

    def there(then, word, points):
        return Counter(word) <= Counter(then.letters) and points == word_points(word)

    def grown(then, word, longer, more):
        is_extension = longer.startswith(word.removesuffix("e"))
        return played(then, word) and is_extension and there(then, longer, word_points(word) + more)

    def beaten(then, word, points, longer, more):
        usual = sorted(len(word) for word, _ in game.words)[(len(game.words) - 1) // 2]
        in_reach = max(usual, len(word)) < len(longer) <= usual + 2
        return (
            played(then, word, points) and there(then, longer, more) and more > points and in_reach
        )

    def short(then, some, total, *example):
        lengths = [len(word) for word, _ in game.words]
        counted = (lengths.count(3), len(lengths)) == (total if some == "all" else some, total)
        return counted and beaten(then, *example)

    def carried(then, letter, minutes):
        time = then.time - int(minutes) * 60_000
        earlier = play_through(game_of(game.setup), [m for m in game.moves if m.time < time], time)
        held = set(at_least(earlier, time).tiles) & set(then.tiles)
        return letter in {tile.letter for tile in held}

    def at_least(earlier, time):
        """A word can be played at the very instant that the one before it refilled the List."""
        instant = [m for m in game.moves[len(earlier.moves) :] if m.time == time]
        return play_through(earlier, instant, time)

    def claimed(then, unused, letter, *extension):
        then.play(Op.BONUS, letter)
        then.moves.pop()
        return unused == game.bonuses_earned - game.bonuses_used and grown(then, *extension)

    check_every_sentence(
        game,
        {
            r"You played @ for # points\.": played,
            r"You played @ for # points, but @ was there for #\.": beaten,
            r"@ could have grown into @, for # more points\.": grown,
            r"A free -@ would have turned @ into @, for # more points\.": (
                lambda then, ending, *rest: rest[1].endswith(ending) and grown(then, *rest)
            ),
            r"(All|\d+)(?: of)? your # words had only three letters: @ scored # points, "
            r"but @ was there for #\.": short,
            r"You carried the @ for at least (\w+) minutes, when @ would have used it for # "
            r"points\.": lambda then, letter, minutes, word, points: (
                carried(then, letter, minutes) and letter in word and there(then, word, points)
            ),
            r"You carried the @ for at least (\w+) minutes, when you had a Delete .*": (
                lambda then, *held: carried(then, *held) and then.deletes_earned > then.deletes_used
            ),
            r"You left # Bonus Letters unused, though claiming an? @ would have turned @ into @, "
            r"for # more points\.": claimed,
            r"You left # Delete Letters unused, .*": (
                lambda _, unused: unused == game.deletes_earned - game.deletes_used
            ),
            r"As the List filled up, @ was there for # points\.": there,
            r"For the curious: .* could have made @\.": lambda _, word: any(
                Counter(word) <= Counter(at(game, moment.position).letters)
                for moment in everything(review_of(game))
                if moment.position
            ),
        },
    )


@pytest.mark.parametrize("strength", STRENGTHS)
def test_at_least_nine_in_ten_race_suggestions_are_common(strength):
    common = {word for level in (1, 2) for word in read_words(WORDLISTS / f"common-{level}.txt")}
    suggested = []
    for number in range(1, 11):
        game = PLAYERS["race"](number, strength)
        played = {word for word, _ in game.words}
        words = chain(*(moment.words for moment in everything(review_of(game))))
        suggested += [word for word in words if word not in played]
    assert len(suggested) > 100
    assert sum(word in common for word in suggested) >= 0.9 * len(suggested)


@pytest.fixture
def scripted_race(monkeypatch):
    """Plays each word once its letters have come. After `letters`, only K arrives."""

    def play(letters, *words):
        monkeypatch.setattr(rules, "sequence", lambda *_: chain(letters, repeat("k")))
        game = game_of(setup_of("race", 1))
        for word in words:
            while not Counter(word) <= Counter(game.letters):
                game.run_until(game.next_arrival)
            game.play(Op.WORD, word)
        game.run_until(10**6)
        return game

    return play


@pytest.mark.parametrize(
    ("letters", "word", "lesson"),
    [
        ("allogic", "logic", "LOGIC could have grown into LOGICAL, for 140 more points."),
        ("scat", "cat", "A free -S would have turned CAT into CATS, for 25 more points."),
        ("edjump", "jump", "A free -ED would have turned JUMP into JUMPED, for 95 more points."),
        ("ingmake", "make", "A free -ING would have turned MAKE into MAKING, for 95 more points."),
        ("ingnnru", "run", "A free -ING would have turned RUN into RUNNING, for 200 more points."),
        ("edcar", "car", "CAR could have grown into CARED, for 60 more points."),
    ],
)
def test_an_extension_is_the_first_lesson(scripted_race, letters, word, lesson):
    assert lessons(scripted_race(letters, word))[0] == lesson


def test_habits_that_cost_points_are_lessons(scripted_race):
    told = " ".join(lessons(scripted_race("qui" + "tap" * 14, *["tap"] * 14)))
    assert "All your 14 words had only three letters" in told
    assert re.search("You carried the Q for at least .* minutes, when QUI[TP] would", told)


def test_credits_never_used_are_a_lesson(scripted_race):
    told = lessons(scripted_race("mom" * 14, *["mom"] * 14))
    assert [text for text in told if "Bonus Letters unused, though claiming" in text]
