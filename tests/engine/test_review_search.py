"""The fast searches against the plain ones."""

from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from arcadesite.pack_review import pack_review
from arcadesite.packing import blocked_words, read_words
from tests.engine import brute_force
from wordarcade import resources
from wordarcade.games.race.rack import best_words, rack_index
from wordarcade.games.storm import guesses
from wordarcade.words import dealing, index
from wordarcade.words.source import LENGTHS, LEVELS

WORDLISTS = Path(__file__).parents[2] / "wordlists"
FAMILIAR = sorted(set(read_words(WORDLISTS / "familiar.txt")) - blocked_words(WORDLISTS))
ANSWERS = {
    length: [word for level in LEVELS for word in dealing.pool(level, length)] for length in LENGTHS
}


def best_guess(pattern, possible):
    return brute_force.finished(guesses.rank_guesses(pattern, possible))


def finish(ranking):
    while True:
        try:
            next(ranking)
        except StopIteration as finished:
            return finished.value


@st.composite
def positions(draw):
    """Answers that fit some locked letters; half of the time, only those that repeat a letter."""
    words = ANSWERS[draw(st.sampled_from(LENGTHS))]
    if draw(st.booleans()):
        words = [word for word in words if len(set(word)) < len(word)]
    answer = draw(st.sampled_from(words))
    locked = {0} | draw(st.sets(st.integers(1, len(answer) - 1), max_size=2))
    pattern = "".join(letter if at in locked else "_" for at, letter in enumerate(answer))
    fitting = brute_force.fitting(words, pattern)
    size = min(len(fitting), draw(st.integers(1, 30)))
    return pattern, draw(st.randoms(use_true_random=True)).sample(fitting, size)


@settings(max_examples=30)
@given(st.text(ascii_lowercase, min_size=5, max_size=32) | st.text("aeilnpsst", min_size=5))
@example("e" * 32)
@example("possessesenlssn")
@example("qxzjv")
def test_rack_search_agrees_with_brute_force(letters):
    assert best_words(letters) == brute_force.best_words(FAMILIAR, letters)


def test_a_word_needs_every_copy_of_a_letter():
    assert best_words("jazzq")[0] == ("jazz", 305)
    assert "jazz" not in dict(best_words("jazq"))


@settings(max_examples=40)
@given(positions())
@example(("s_____", ["seeker", "sneers", "sleets", "steers", "senses", "sasses"]))
@example(("x____", ["xenon"]))
def test_guess_ranking_agrees_with_brute_force(position):
    assert best_guess(*position) == brute_force.best_guess(FAMILIAR, *position)


@given(positions())
def test_both_ways_of_ranking_agree(position):
    pattern, possible = position
    words = index.length_index(len(pattern))
    allowed = words.fitting(pattern) or words.everything
    by_pairs = finish(guesses.rank_by_pairs(words, allowed, possible))
    assert by_pairs == finish(guesses.rank_one_by_one(words, allowed, possible))
    assert by_pairs.total == brute_force.total_left(by_pairs.word, possible)


@settings(max_examples=6)
@given(positions())
def test_ranking_with_no_locked_letters_agrees_with_brute_force(position):
    free, possible = "_" * len(position[0]), position[1][:12]
    assert best_guess(free, possible) == brute_force.best_guess(FAMILIAR, free, possible)


def test_a_whole_opening_pool_agrees_with_brute_force():
    possible = brute_force.fitting(dealing.pool(2, 5), "s____")
    expected = brute_force.best_guess(FAMILIAR, "s____", possible)
    assert best_guess("s____", possible) == expected


def test_a_possible_answer_beats_a_guess_that_only_tells_them_apart():
    assert best_guess("_____", ["might", "night"]) == ("might", 1)


def test_no_best_guess_when_no_familiar_word_fits():
    assert best_guess("qzx__", ["qzxab", "qzxcd"]) == ("", 4)


@pytest.mark.parametrize("name", ["review-rack", index.length_resource(5)])
def test_blocked_words_are_not_indexed(name):
    words = index.WordIndex(pack_review(["apple", "lemon", "melon"], {"lemon"})[name])
    assert list(words.words(words.everything)) == ["apple", "melon"]


def test_the_rack_index_holds_every_familiar_word_and_waits_to_be_asked_for():
    words = rack_index()
    assert sorted(words.words(words.everything)) == FAMILIAR
    assert not set(pack_review([], set())) & set(resources.STARTUP)
