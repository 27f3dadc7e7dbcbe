"""Both WordStorm games on somebody's own list."""

from dataclasses import replace
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, answer, list_address, outcomes, packed
from wordarcade.core.moves import Move, Op, encode_moves
from wordarcade.errors import RefusedError
from wordarcade.records.challenge import decode_challenge, encode_challenge
from wordarcade.records.links import parse_link
from wordarcade.records.record import decode_record

any_list = st.lists(
    st.text(ascii_lowercase, min_size=3, max_size=14), min_size=1, max_size=12, unique=True
)


def opened(words=SPELLINGS, kind="timed", storage=None, **rules):
    tab = Tab(storage)
    tab.open(list_address(words, kind, **rules))
    tab.act("enter")
    return tab


def finished_record(tab):
    return decode_record(tab.storage[f"game:{tab.board['ref']}"])


@given(any_list, st.sampled_from(["timed", "storm"]), st.integers(1, 5), st.randoms())
def test_every_word_comes_up_and_the_game_ends_whatever_is_typed(words, kind, blanks, chance):
    tab, asked = opened(words, kind, blanks=blanks), set()
    while not tab.ended:
        asked.add(tab.game.asked)
        move = chance.choice(["right", "wrong", "wrong", "skip", "hint"])
        if move in ("skip", "hint"):
            tab.act(move)
        else:
            answer(tab, right=move == "right")
        assert tab.board["worth"] >= 0
    assert asked == set(words)
    assert list(outcomes(tab)) == words
    judged = decode_challenge(encode_challenge(finished_record(tab), "A")).game
    assert (judged.score, judged.word_outcomes()) == (tab.game.score, tab.game.word_outcomes())


def test_only_the_listed_spelling_counts_and_a_word_comes_up_twice():
    tab = opened(["their"], blanks=5)
    tab.type("there")
    assert tab.cues[-1]["shown"] == "Not THERE. It comes round again."
    tab.type("thier")
    assert tab.cues[-2]["shown"] == "It was THEIR."
    assert outcomes(tab) == {"their": ("missed", ("there", "thier"))}


def test_a_word_that_the_dictionary_lacks_can_be_solved():
    for kind in ("timed", "storm"):
        tab = opened(["zzyzx"], kind)
        answer(tab)
        assert outcomes(tab) == {"zzyzx": ("right", ())}


def test_blanks_tell_like_words_apart():
    tab = opened(["cat", "bat", "hat", "mat", "rat"], blanks=1)
    assert not [pattern for _, pattern in tab.game.puzzles if pattern == "_at"]


def test_the_clock_fits_the_list_and_can_be_off():
    assert opened(["cat"], blanks=1, clock=1).board["timer"] == 4
    assert opened(["cat", "necessary"], blanks=5, clock=4).board["timer"] == 4 * (6 + 12)
    tab = opened(clock=0)
    tab.wait(10**7)
    assert (tab.board["phase"], tab.board["clocked"]) == ("running", False)


def test_words_that_time_ran_out_on_are_unseen():
    tab = opened(clock=1)
    answer(tab)
    tab.wait(10**6)
    assert sorted(result for result, _ in outcomes(tab).values()) == ["right", *["unseen"] * 14]


def test_a_hidden_word_is_shown_after_six_turns():
    tab = opened(["rhythm", "cat"], "storm")
    first = tab.game.asked
    for _ in range(6):
        answer(tab, right=False)
    assert tab.cues[-1]["shown"] == f"It was {first.upper()}."
    assert (tab.game.asked != first, tab.board["turnsLeft"]) == (True, 6)


def test_its_link_resumes_a_game_and_its_record_needs_no_stored_list():
    tab = opened()
    answer(tab)
    again = opened(storage=tab.storage)
    assert (again.board["ref"], again.board["score"]) == (tab.board["ref"], tab.board["score"])
    while not again.ended:
        answer(again)
    assert again.storage[f"game:{again.board['ref']}"].startswith("2|1|timed.1.40-")
    assert Tab(tab.storage).ask("replay", ref=tab.board["ref"], frame=999)["caption"] == "Game over"


def test_it_stays_out_of_ratings_and_bests():
    tab = opened(clock=1)
    while not tab.ended:
        answer(tab)
    assert not finished_record(tab).eligible
    assert tab.ask("home", today=tab.today)["bests"]["timed"] == 0


def test_a_forged_verdict_is_refused():
    tab = opened(["their"], blanks=5)
    answer(tab)
    forged = replace(finished_record(tab), moves=encode_moves([Move(0, Op.WORD, "there")]))
    with pytest.raises(RefusedError, match="breaks the rules"):
        decode_challenge(encode_challenge(forged, "A"))


def test_a_link_hides_its_words_and_survives_a_full_stop_but_not_a_cut():
    link = list_address(SPELLINGS)
    assert not any(word in link.lower() for word in SPELLINGS)
    assert {parse_link(link + added) for added in ("", ".", "Thanks")} == {parse_link(link)}
    for length in range(len("#/list/"), len(link) - 2):
        with pytest.raises(RefusalError, match="cut off"):
            Tab().open(link[:length])


@pytest.mark.parametrize("words", [["ab"], ["a" * 15], ["cat", "cat"], ["<b>"], []])
def test_a_link_with_unplayable_words_is_refused(words):
    with pytest.raises(RefusalError, match="can't be played"):
        Tab().open(f"#/list/storm.1/{packed(words)}")


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize(("kind", "blanks"), [("storm", 1), *(("timed", n) for n in range(1, 6))])
def test_a_right_spelling_is_right_in_either_typing_habit(kind, blanks, whole):
    for words in (SPELLINGS, SPELLINGS[3:], ["particle"], ["and", "edit", "test"]):
        tab = opened(words, kind, blanks=blanks)
        for _ in words:
            tab.type(tab.game.asked) if whole else answer(tab)
        assert outcomes(tab) == dict.fromkeys(words, ("right", ()))
