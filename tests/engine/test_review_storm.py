"""Untimed WordStorm's review: every sentence is true, and the right lessons come first."""

from functools import cache

from hypothesis import given, settings

from tests.engine.reviews import (
    check_every_sentence,
    lessons,
    storm_games,
)
from tests.engine.setups import deal, game_of, setup_of
from wordarcade.core.moves import Op
from wordarcade.games.storm.marks import mark
from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted


@cache
def answers(levels, length):
    return {word for level in range(1, levels + 1) for word in dealing.pool(level, length)}


def fits(then, word):
    shown = all(known in ("_", one) for known, one in zip(then.known, word, strict=True))
    return shown and all(mark(guess, word) == marks for guess, marks in then.clues)


def possible(then):
    words = answers(then.settings["levels"], len(then.known)) - dealing.blocked_answers()
    seen = {dealt[:-1] for dealt in then.dealt[: then.slot]}
    return {word for word in words - seen if word[0] == then.known[0] and fits(then, word)}


@settings(max_examples=25)
@given(storm_games)
def test_every_sentence_of_an_untimed_review_is_true(game):
    def slip(is_true):
        def claim(then, guess, *rest):
            made = game.moves[len(then.moves)].text == guess
            return made and rest[-1] in possible(then) and is_true(then, guess, *rest[:-1])

        return claim

    def roses(then):
        return {
            (at, guess[at])
            for guess, marks in then.clues
            for at, one in enumerate(marks)
            if one == "r"
        }

    def rows(then):
        return [row for row in game.rows if row.slot == then.slot]

    def solved(then, word, turns):
        return (rows(then)[-1][:2], len(rows(then))) == (("solved", word), turns)

    def each_turn(then):
        for move in game.moves[len(then.moves) :][: len(rows(then))]:
            yield possible(then), move.text
            then.play(move.op, move.text)
            if move.text in dict(then.words):
                return

    def new_letters(then, word):
        return len(set(word).difference(then.known, *(guess for guess, _ in then.clues)))

    fitted = r"; @ fitted every clue\."
    check_every_sentence(
        game,
        {
            f"@ had been tried already{fitted}": slip(
                lambda then, guess: guess in dict(then.clues)
            ),
            f"@ used the @ that @ ruled out{fitted}": slip(
                lambda then, guess, letter, clue: (
                    letter in set(guess) & set(clue) - set(then.answer) and clue in dict(then.clues)
                )
            ),
            f"@ tried the rose @ in the same place again{fitted}": slip(
                lambda then, guess, letter: any(
                    guess[at] == letter == rose for at, rose in roses(then)
                )
            ),
            f"@ left out the rose @{fitted}": slip(
                lambda then, guess, letter: (
                    letter in {rose for _, rose in roses(then)}
                    and guess.count(letter) == 0 < then.answer.count(letter)
                )
            ),
            f"@ needed another @{fitted}": slip(
                lambda then, guess, letter: (
                    letter in {rose for _, rose in roses(then)}
                    and 0 < guess.count(letter) < then.answer.count(letter)
                )
            ),
            f"@ isn't in the dictionary, which cost you (.*){fitted}": slip(
                lambda then, guess, cost: (
                    not is_accepted(guess)
                    and (cost == "the word") == any(row.kind == "answer" for row in rows(then))
                )
            ),
            f"@ couldn't win, as regular -@ forms are never dealt{fitted}": slip(
                lambda _, guess, ending: (
                    guess.endswith(ending) and guess not in answers(5, len(guess))
                )
            ),
            r"@ tested # new letters?, where @ would have tested #\.": (
                lambda then, guess, own, other, most: (
                    new_letters(then, guess) == own < most == new_letters(then, other)
                )
            ),
            r"You skipped this word, when @ was there to try\.": (
                lambda then, word: rows(then)[-1].kind == "skip" and word in possible(then)
            ),
            r"You solved @ in # turns?, for # points\.": (
                lambda then, word, turns, points: (
                    solved(then, word, turns) and (word, points) in game.words
                )
            ),
            r"You hit @ in # turns?, a lucky pick from # possible answers\.": (
                lambda then, word, turns, odds: (
                    solved(then, word, turns) and len([*each_turn(then)][-1][0]) == odds >= 20
                )
            ),
            r"@ took # turns through bad luck: .*": lambda then, word, turns: (
                solved(then, word, turns) and all(guess in left for left, guess in each_turn(then))
            ),
            r"@ got away\.": lambda then, word: (
                word == then.answer and rows(then)[-1].kind in ("skip", "answer")
            ),
            r"The turns ran out on @\.": lambda _, word: word == game.unfinished_answer,
        },
    )


def scripted_storm(setup, *guesses, first=None):
    game = game_of(setup, first and (first, *deal(setup)[1:]))
    for guess in guesses:
        game.submit(guess)
    while not game.over:
        game.play(Op.WORD, game.answer)
    return game


def test_a_guess_of_another_level_than_the_answer_is_no_slip():
    game = scripted_storm(setup_of("storm", 105), "frond", "frost", "froze")
    assert game.words[0].word == "froze"
    assert lessons(game) == []


def test_slips_lead_the_lessons_and_the_one_nearest_the_answer_comes_first():
    setup = setup_of("storm", 1, forgiving=True)
    game = scripted_storm(setup, "sqqqq", "smart", "sharp", "sweet", first="stone1")
    assert [text.partition(";")[0] for text in lessons(game)] == [
        "SWEET tried the rose T in the same place again",
        "SHARP used the A that SMART ruled out",
        "SQQQQ isn't in the dictionary, which cost you two turns",
    ]
