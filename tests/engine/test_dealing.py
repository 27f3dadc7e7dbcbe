"""What numbered games and dailies deal. The known answers must never change."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest

from arcadesite.packing import blocked_words, read_words
from tests.engine.driver import Tab
from tests.engine.scenes import listed, pick, run_out, started
from tests.engine.setups import deal, setup_of
from tests.engine.words import WORDLISTS
from wordarcade.session.daily import daily_setup
from wordarcade.words import dealing
from wordarcade.words.accepted import is_accepted
from wordarcade.words.dictionary import DICTIONARY

KNOWN = json.loads((Path(__file__).parent / "samples" / "known-answers.json").read_text())


@cache
def levels():
    return {word: n for n in range(1, 6) for word in read_words(WORDLISTS / f"level-{n}.txt")}


def answers(setup):
    return [word.lower().rstrip("12345") for word in deal(setup)]


@pytest.mark.parametrize(("link", "letters"), KNOWN["race"].items())
def test_race_sequences_never_change(link, letters):
    tab = started(link)
    run_out(tab)
    assert listed(tab) == letters


@pytest.mark.parametrize(("link", "known"), KNOWN["storm"].items())
def test_untimed_words_and_hints_never_change(link, known):
    tab = started(link)
    run_out(tab)
    assert " ".join(row["letters"] for row in tab.board["rows"]) == known["words"]
    tab = started(link)
    for action in ["hint", "hint", "hint", "skip"] * 2:
        tab.act(action)
    assert (
        " ".join(row["letters"] for row in tab.board["rows"] if row["kind"] == "hint")
        == known["hints"]
    )


@pytest.mark.parametrize(("link", "known"), KNOWN["timed"].items())
def test_timed_words_and_blanks_never_change(link, known):
    tab = started(link)
    run_out(tab)
    words, patterns = map(
        " ".join, zip(*pick(tab.board["outcomes"], "word", "pattern"), strict=True)
    )
    assert {"words": words, "patterns": patterns} == known


@pytest.mark.parametrize(("link", "number"), KNOWN["daily"].items())
def test_dailies_never_change(link, number):
    tab = Tab(today="2040-01-01")
    tab.open(link)
    assert tab.board["number"] == number


def test_every_race_daily_opens_with_a_word():
    for days in range(0, 360, 12):
        assert not started(f"#/daily/race/{date(2026, 1, 1) + timedelta(days)}").board["stuck"]


@pytest.mark.parametrize(
    ("setting", "lengths"), [(1, [5]), (2, [5, 6]), (3, [5, 6, 7]), (4, [6, 7]), (5, [7])]
)
def test_lengths_and_levels_are_drawn_evenly_from_the_settings(setting, lengths):
    games = [
        deal(setup_of("storm", number, lengths=setting, levels=setting)) for number in range(1, 101)
    ]
    assert all(len({word[:-1] for word in game}) == 24 for game in games)
    words = [(word[:-1], int(word[-1])) for game in games for word in game]
    assert all(levels()[word] == level for word, level in words)
    shapes = Counter((len(word), level) for word, level in words)
    assert set(shapes) == {(n, level) for n in lengths for level in range(1, setting + 1)}
    assert all(times == pytest.approx(2400 / len(shapes), rel=0.2) for times in shapes.values())


def test_a_timed_game_is_24_different_easy_words_balanced_by_eights():
    blank_places = set()
    for number in range(1, 61):
        puzzles = started(f"#/timed/{number}").game.puzzles
        assert len({answer for answer, _ in puzzles}) == 24
        assert {levels()[answer] for answer, _ in puzzles} <= {1, 2}
        assert [pattern.count("_") for _, pattern in puzzles] == [1] * 8 + [2] * 8 + [3] * 8
        for start in (0, 8, 16):
            lengths = Counter(len(answer) for answer, _ in puzzles[start : start + 8])
            assert sorted(lengths.values()) == [2, 3, 3]
        blank_places |= {pattern.index("_") for _, pattern in puzzles[:8]}
    assert blank_places == set(range(7))


def test_no_blocked_word_or_regular_plural_is_dealt():
    never = blocked_words(WORDLISTS) | {"tables", "horses", "books", "cities", "boxes"}
    assert not (set(levels()) - dealing.blocked_answers()) & never
    for number in range(1, 101):
        assert not never & {
            *answers(setup_of("storm", number, lengths=3, levels=5)),
            *answers(setup_of("timed", number)),
        }


def test_unwelcome_answers_are_passed_over_but_still_count():
    unwelcome = {"murder", "racist", "heroin", "idiot", "torture"}
    assert unwelcome <= dealing.blocked_answers()
    assert all(map(is_accepted, unwelcome))
    assert "murder" not in answers(daily_setup("storm", "2027-01-02"))


@pytest.mark.parametrize("kind", ["storm", "timed"])
def test_blocking_a_word_later_redraws_its_slot_alone(kind, monkeypatch):
    for number in range(1, 73):
        setup, slot = setup_of(kind, number), number % 24
        before = answers(setup)
        blocked = dealing.blocked_answers() | {before[slot]}
        with monkeypatch.context() as patch:
            patch.setattr(DICTIONARY, "blocked", blocked.copy)
            after = answers(setup)
        assert [at for at in range(24) if before[at] != after[at]] == [slot]
        assert len(set(after)) == 24
