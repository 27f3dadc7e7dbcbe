"""Untimed WordStorm: marks, turns, points, hints and the letter row."""

import pytest

from tests.engine.scenes import cue_kinds, guess, pick, run_out, solve, started, storm_with
from wordarcade.games.storm.marks import mark


def rows(tab):
    return pick(tab.board["rows"], "kind", "letters")


def letter_row(tab):
    row = tab.board["letters"]
    return pick(row["known"], "letter", "copies", "exact"), row["possible"], row["excluded"]


def skip(tab, turns):
    for _ in range(turns):
        tab.act("skip")


@pytest.mark.parametrize(
    ("answer", "word", "marks"), [("sneers", "seeker", "wrw..r"), ("dread", "daddy", "wrr..")]
)
def test_a_repeated_letter_is_rose_only_as_often_as_it_is_still_wanted(answer, word, marks):
    tab = storm_with(f"{answer}1")
    guess(tab, word)
    assert pick(tab.board["rows"], "letters", "marks")[0] == (word, marks)
    assert mark(word, answer) == marks


def test_a_word_begins_with_its_first_letter_given():
    board = storm_with("crime1").board
    assert (board["entry"], board["turnsLeft"], board["rows"]) == ("c____", 24, [])


def test_the_letter_row_follows_the_worked_example():
    tab = storm_with("sneers1")
    guess(tab, "seeker")
    known, possible, excluded = letter_row(tab)
    assert known == [("e", 1, True), ("r", 1, False)]
    assert ("s" in possible, excluded) == (True, "k")


def test_a_surplus_copy_does_not_rule_its_letter_out():
    tab = storm_with("dread1")
    guess(tab, "daddy")
    known, _, excluded = letter_row(tab)
    assert (("d", 1, True) in known, excluded) == (True, "y")


def test_everything_else_is_ruled_out_once_known_letters_fill_the_blanks():
    tab = storm_with("trail1")
    guess(tab, "trial")
    known, possible, excluded = letter_row(tab)
    assert (known, possible, len(excluded)) == ([("a", 1, True), ("i", 1, True)], "", 24)


def test_white_letters_are_filled_in_and_backspace_cannot_remove_them():
    tab = storm_with("crime1")
    guess(tab, "crane")
    tab.type("x")
    assert tab.board["entry"] == "crx_e"
    for _ in range(3):
        tab.act("backspace")
    assert (tab.board["entry"], tab.board["turnsLeft"]) == ("cr__e", 23)


def test_with_the_option_enter_confirms_a_full_guess():
    tab = storm_with("crime1", confirm=True)
    tab.type("ran")
    tab.act("enter")
    tab.type("kk")
    assert (tab.board["entry"], rows(tab)) == ("crank", [])
    tab.act("backspace")
    tab.type("e")
    tab.act("enter")
    assert rows(tab) == [("guess", "crane")]


@pytest.mark.parametrize(
    ("word", "points"), [("coach", 0), ("crack", 2), ("crane", 5), ("crimp", 9), ("crime", 24)]
)
def test_new_white_letters_score_2_3_4_and_rose_ones_nothing(word, points):
    tab = storm_with("crime1")
    guess(tab, word)
    assert tab.board["score"] == points


@pytest.mark.parametrize(("dealt", "worth"), [("crime1", 10), ("sneers2", 15), ("example5", 26)])
def test_word_points_follow_length_and_level(dealt, worth):
    assert storm_with(dealt).board["worth"] == worth


def test_solving_brings_a_new_word_and_a_clean_letter_row():
    tab = storm_with("crime1", "abbot2")
    guess(tab, "crane")
    guess(tab, "crime")
    assert (tab.board["score"], tab.board["entry"]) == (5 + 5 + 10, "a____")
    assert letter_row(tab) == ([], "abcdefghijklmnopqrstuvwxyz", "")


def test_a_guess_may_come_from_beyond_the_chosen_levels():
    tab = storm_with("apple1")
    guess(tab, "alkyl")
    assert rows(tab) == [("guess", "alkyl")]


def test_an_invalid_word_takes_two_rows_scores_nothing_and_loses_the_word():
    tab = storm_with("crime1", "abbot2")
    guess(tab, "crimz")
    assert rows(tab) == [("invalid", "crimz"), ("answer", "crime")]
    assert (tab.board["score"], tab.board["turnsLeft"], tab.board["entry"]) == (0, 22, "a____")


def test_with_the_option_an_invalid_word_shows_dashes_and_tells_nothing():
    tab = storm_with("crime1", forgiving=True)
    letters = tab.board["letters"]
    guess(tab, "crimz")
    assert rows(tab) == [("invalid", "crimz"), ("dashes", "-----")]
    assert tab.board["rows"][0]["marks"] == "w...."
    assert (tab.board["score"], tab.board["entry"], tab.board["letters"]) == (0, "c____", letters)


@pytest.mark.parametrize("forgiving", [False, True])
def test_an_invalid_word_on_row_24_just_ends_the_game_and_reveals_the_word(forgiving):
    tab = storm_with(forgiving=forgiving)
    skip(tab, 23)
    guess(tab, "pzzzz")
    assert (len(rows(tab)), tab.ended, tab.board["revealed"]) == (24, True, "paper")


def test_skip_costs_one_row_which_shows_the_answer():
    tab = storm_with("crime1", "abbot2")
    tab.type("r")
    tab.act("skip")
    assert (rows(tab), tab.board["entry"], tab.board["score"]) == ([("skip", "crime")], "a____", 0)


def test_a_hint_takes_a_turn_and_2_word_points_and_clears_typing():
    tab = storm_with("crime1")
    tab.type("z")
    tab.act("hint")
    entry = tab.board["entry"]
    assert [at for at in range(5) if entry[at] not in ("_", "crime"[at])] == []
    assert (entry.count("_"), tab.board["turnsLeft"], tab.board["worth"]) == (3, 23, 8)
    solve(tab)
    assert tab.board["score"] == 2 + 3 + 4 + 8


def test_a_hint_needs_two_unknown_letters():
    tab = storm_with("crime1")
    for _ in range(4):
        tab.act("hint")
    assert (cue_kinds(tab), tab.board["turnsLeft"], tab.board["canHint"]) == (["refuse"], 21, False)


def test_a_hint_needs_a_turn_after_it():
    tab = storm_with()
    skip(tab, 22)
    tab.act("hint")
    tab.act("hint")
    assert (cue_kinds(tab), tab.board["turnsLeft"], tab.board["canHint"]) == (["refuse"], 1, False)


def test_typing_all_letters_allows_any_word_and_retyping_earns_nothing():
    tab = storm_with("crime1", type_all=True)
    assert (tab.board["entry"], tab.board["known"]) == ("_____", "c____")
    tab.type("prime")
    assert tab.board["score"] == 2 + 3 + 4 + 5
    tab.type("prime" + "crane")
    assert (tab.board["score"], tab.board["turnsLeft"]) == (14, 21)


def test_a_word_turned_white_by_probes_must_still_be_typed_for_its_word_points():
    tab = storm_with("crime1", type_all=True)
    tab.type("prime")
    assert (tab.board["known"], tab.board["slot"]) == ("crime", 0)
    tab.type("crime")
    assert (tab.board["score"], tab.board["slot"]) == (14 + 10, 1)


@pytest.mark.parametrize(
    ("first", "forgiving", "won"),
    [("paper", False, True), ("pzzzz", True, True), ("pzzzz", False, False), ("", False, False)],
)
def test_a_game_is_won_when_no_word_is_lost(first, forgiving, won):
    tab = storm_with(forgiving=forgiving)
    guess(tab, first) if first else tab.act("skip")
    solve(tab, tab.board["turnsLeft"])
    assert tab.board["revealed"] == ""
    assert tab.ask("result")["standings"]["kinds"]["storm"]["won"] == won


def test_a_game_with_no_word_solved_is_not_won():
    tab = storm_with(type_all=True)
    tab.type("crane" * 24)
    assert tab.board["revealed"] == "paper"
    assert tab.ask("result")["standings"]["kinds"]["storm"]["won"] == 0


def test_time_plays_no_part():
    tab = started("#/storm/1")
    tab.act("pause")
    tab.wait(10**8)
    assert (tab.board["phase"], "wake" in tab.reply) == ("running", False)
    run_out(tab)
    assert len(rows(tab)) == 24
