"""Typing only the blanks, or the whole word over the known letters."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.bots import missing
from tests.engine.driver import Tab
from tests.engine.scenes import new_game, started, storm_with
from wordarcade.games.wordstorm.keystrokes import Keystrokes
from wordarcade.words.accepted import is_accepted
from wordarcade.words.dealing import pool

words = st.sampled_from([word for length in (5, 6, 7) for word in pool(1, length)])


def patterns_of(word):
    return ["".join(one) for one in product(*((letter, "_") for letter in word))][1:]


puzzles = words.flatmap(lambda word: st.tuples(st.just(word), st.sampled_from(patterns_of(word))))


def played(patterns, keys, habit):
    """The words that a run of keys plays, and the keys that are left in the next word."""
    made = []
    typing = Keystrokes(lambda: [*patterns, "_" * 7][len(made)], is_accepted)
    typing.habit = habit
    for key in keys:
        for word in typing.press(key):
            made.append(word)
    return made, typing.keys


@settings(max_examples=40)
@given(words)
def test_either_habit_plays_the_word_in_every_pattern(word):
    for pattern in patterns_of(word):
        assert played([pattern], word, "whole") == ([word], ""), pattern
        assert played([pattern], missing(pattern, word), "blanks") == ([word], ""), pattern


@settings(max_examples=40)
@given(words, st.sampled_from(["", "blanks"]))
def test_a_change_of_habit_never_plays_a_non_word(word, habit):
    for pattern in patterns_of(word):
        assert is_accepted(played([pattern], word, habit)[0][0]), pattern


@settings(max_examples=300)
@given(st.lists(puzzles, min_size=2, max_size=5))
def test_no_key_spills_into_the_next_word(game):
    answers, patterns = map(list, zip(*game, strict=True))
    assert played(patterns, "".join(answers), "whole") == (answers, "")
    blanks = "".join(map(missing, patterns, answers))
    assert played(patterns, blanks, "blanks") == (answers, "")


@pytest.mark.parametrize("habit", ["", "whole"])
@pytest.mark.parametrize("first", ["_rime", "__ime", "cri_e", "c_ime", "c____"])
@pytest.mark.parametrize("second", ["p_per", "p__er"])
def test_whole_words_work_from_the_first_word(habit, first, second):
    assert played([first, second], "crimepaper", habit) == (["crime", "paper"], "")


@pytest.mark.parametrize("habit", ["", "blanks"])
def test_a_blank_that_happens_to_go_on_with_the_last_word_is_not_lost(habit):
    made = ["crime", "piper", "table"]
    assert played(["__ime", "p_per", "t_ble"], "cria", habit) == (made, "")


def test_changing_to_whole_words_spills_nothing():
    assert played(["_rime", "p_per"], "crimepaper", "blanks") == (["crime", "paper"], "")


def test_a_word_that_was_played_before_its_blank_was_reached_spills_nothing():
    assert played(["star_", "p_per"], "startpaper", "") == (["stars", "paper"], "")


@pytest.mark.parametrize("then", ["hor", "thorn"])
def test_one_whole_word_among_blanks_spills_nothing(then):
    assert played(["___ip", "t___n"], "equip" + then, "blanks") == (["equip", "thorn"], "")


def test_a_slip_on_the_first_key_of_a_whole_word_misses_that_word_alone():
    assert played(["cri_e", "p_per"], "vrimepaper", "whole") == (["crive", "paper"], "")


def rows(tab):
    return [row["letters"] for row in tab.board["rows"]]


def test_arise_is_shown_and_played_as_typed():
    tab = storm_with("arise1")
    tab.type("aris")
    assert (tab.board["entry"], tab.board["typedThrough"], rows(tab)) == ("aris_", 4, [])
    tab.type("e")
    assert (rows(tab), tab.board["entry"]) == (["arise"], "p____")


def test_enter_plays_blanks_that_are_no_word():
    tab = storm_with("arise1")
    tab.type("aris")
    tab.act("enter")
    assert rows(tab) == ["aaris", "arise"]


@pytest.mark.parametrize(("first", "then"), [("rime", ["llama"]), ("crime", [])])
def test_keys_that_read_both_ways_follow_the_last_habit(first, then):
    tab = storm_with("crime1", "llama2")
    tab.type(first + "lama")
    assert rows(tab) == ["crime", *then]


def test_the_habit_outlasts_a_game():
    tab = storm_with("crime1")
    tab.type("rime")
    new_game(tab, "storm", 1, abandon=True)
    tab.type("c")
    assert tab.board["entry"] == "cc___"


def test_a_slip_over_a_known_letter_costs_nothing():
    tab = storm_with("crime1")
    tab.type("crisp" + "crx")
    assert (rows(tab), tab.cues[0]["shown"]) == (["crisp"], "The next letter is I.")
    tab.type("ime")
    assert rows(tab) == ["crisp", "crime"]


def test_a_slip_that_fills_the_blanks_with_a_non_word_waits():
    tab = storm_with("crime1")
    tab.type("crown" + "cti")
    assert tab.cues[-1]["shown"] == "CRCTI? Backspace to change it, or press Enter to play it."
    tab.type("me")
    assert (rows(tab), tab.board["entry"]) == (["crown"], "crcti")
    for _ in range(2):
        tab.act("backspace")
    tab.type("rime")
    assert rows(tab) == ["crown", "crime"]


def test_a_whole_word_with_another_first_letter_costs_nothing():
    tab = storm_with("arise1")
    tab.type("crane")
    assert (rows(tab), tab.board["entry"]) == ([], "acran")


@pytest.mark.parametrize("typed", ["seat", "seats"])
def test_a_first_letter_is_not_lost_as_the_end_of_the_last_word(typed):
    tab = storm_with("seeds1")
    tab.type("stabs" + typed + "seeds")
    assert rows(tab) == ["stabs", "seats", "seeds"]


def test_a_player_may_stop_typing_each_word_once_it_is_played():
    assert played(["cri_e", "ea_le"], "crim" + "eag", "whole") == (["crime", "eagle"], "")


def test_half_a_whole_word_survives_a_reload():
    tab = storm_with("crime1")
    tab.type("coast" + "crim")
    tab.wait(tab.reply["wake"])
    again = started(f"#/game/{tab.board['ref']}", tab.storage)
    again.type("e")
    assert rows(again) == ["coast", "crime"]


def test_with_enter_to_confirm_a_whole_word_waits():
    tab = storm_with("crime1", confirm=True)
    tab.type("crime")
    assert rows(tab) == []
    tab.act("enter")
    assert rows(tab) == ["crime"]


def test_a_timed_game_can_be_typed_in_whole_words():
    tab = started("#/timed/42")
    tab.type("".join(puzzle.answer for puzzle in tab.game.puzzles))
    assert tab.board["score"] == 176 + 8 * 90


@pytest.mark.parametrize(("link", "keys"), [("#/storm/1", "zzzz"), ("#/timed/1", "q")])
def test_only_a_newcomers_first_non_word_is_caught(link, keys):
    tab = Tab()
    tab.open(link)
    tab.act("enter")
    entry = tab.board["entry"]
    tab.type(keys)
    assert (tab.game.moves, tab.board["entry"]) == ([], entry)
    assert "is not a word" in tab.board["coaching"]
    tab.type(keys)
    assert len(tab.game.misses) == 1
    tab.open(link + "0")
    tab.act("enter")
    tab.type("q" * len(tab.board["entry"]))
    assert tab.game.misses
