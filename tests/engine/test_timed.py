"""Timed WordStorm: passes, points, the bonus and the clock."""

import pytest

from tests.engine.scenes import VETERAN, guess, run_out, solve, started
from wordarcade.words.accepted import is_accepted


@pytest.fixture
def tab():
    return started("#/timed/1", dict(VETERAN))


def miss(tab):
    tab.type("q" * tab.board["pattern"].count("_"))
    assert tab.cues[-1]["kind"] == "miss"


def points_of_next_24(tab):
    points = []
    for _ in range(24):
        solve(tab)
        points.append(tab.game.words[-1].points)
    return points


def test_a_clean_game_scores_3_7_12_and_8_a_second_rounded_up(tab):
    tab.wait(30_001)
    assert tab.board["timer"] == 60
    assert points_of_next_24(tab) == [3] * 8 + [7] * 8 + [12] * 8
    assert (tab.ended, tab.board["score"]) == (True, 176 + 8 * 60)
    assert tab.ask("result")["standings"]["kinds"]["timed"]["won"] == 1


def test_later_passes_keep_blanks_and_order_and_score_2_5_9_and_5_a_second(tab):
    patterns = []
    for _ in range(48):
        patterns.append(tab.board["pattern"])
        tab.act("skip")
    assert patterns[:24] == patterns[24:]
    assert points_of_next_24(tab) == [2] * 8 + [5] * 8 + [9] * 8
    assert tab.board["score"] == 128 + 5 * 90


def test_only_missed_and_skipped_words_come_round_again(tab):
    miss(tab)
    solve(tab, 9)
    tab.act("skip")
    solve(tab, 13)
    slots = []
    for _ in range(4):
        slots.append(tab.board["slot"])
        tab.act("skip")
    assert slots == [0, 10, 0, 10]


def test_one_miss_lowers_the_bonus_to_5(tab):
    miss(tab)
    solve(tab, 24)
    assert tab.board["score"] == 175 + 5 * 90


def test_backspace_is_not_a_miss(tab):
    solve(tab, 8)
    tab.type("q")
    tab.act("backspace")
    solve(tab, 16)
    assert tab.board["score"] == 176 + 8 * 90


def test_any_real_word_counts():
    for number in range(1, 50):
        tab = started(f"#/timed/{number}")
        answer, pattern = tab.game.puzzles[0]
        words = {pattern.replace("_", letter) for letter in "abcdefghijklmnopqrstuvwxyz"}
        if others := sorted(filter(is_accepted, words - {answer})):
            break
    guess(tab, others[0])
    first = tab.board["outcomes"][0]
    assert (tab.board["score"], first["state"], first["word"]) == (3, "solved", others[0])


def test_the_game_ends_at_90_seconds_with_no_bonus_and_reveals_the_answers(tab):
    miss(tab)
    solve(tab, 23)
    tab.wait(89_999)
    assert (tab.ended, tab.board["timer"], tab.board["outcomes"][0]["word"]) == (False, 1, "")
    tab.now += 1
    solve(tab)
    assert (tab.ended, tab.board["timer"], tab.board["score"]) == (True, 0, 173)
    assert tab.board["outcomes"][0]["word"] == tab.game.puzzles[0].answer
    assert tab.ask("result")["standings"]["kinds"]["timed"]["won"] == 0


def test_space_pauses_and_resumes(tab):
    tab.act("space")
    assert tab.board["phase"] == "paused"
    tab.act("space")
    assert tab.board["phase"] == "running"


def test_the_result_lists_the_words_that_were_seen_and_not_solved():
    tab = started("#/timed/1")
    answers = [answer for answer, _ in tab.game.puzzles]
    tab.act("skip")
    solve(tab, 2)
    run_out(tab)
    assert tab.ask("result")["lost"] == [answers[0], answers[3]]
