"""The words that a review may suggest, and the search for those that some letters can spell."""

import shutil
from itertools import chain
from string import ascii_lowercase

from hypothesis import example, given, settings
from hypothesis import strategies as st

from arcadesite.packing import read_words, suggestions_by_level
from tests.engine import brute_force
from tests.engine.words import WORDLISTS
from wordarcade import resources
from wordarcade.words import familiar
from wordarcade.words.rack import lacking, spellable

WORDS = sorted(chain(*suggestions_by_level(WORDLISTS)), key=len)


@settings(max_examples=15)
@given(st.text(ascii_lowercase, min_size=5, max_size=32) | st.text("aeilnpsst", min_size=5))
@example("e" * 32)
@example("possessesenlssn")
@example("jazq")
def test_rack_search_agrees_with_brute_force(letters):
    lengths = range(3, familiar.LONGEST + 1)
    found = [word for length in lengths for word in spellable(letters, length, familiar.ANY)]
    assert found == brute_force.spellable(WORDS, letters)


def test_no_familiar_word_is_too_long_to_be_searched_for():
    assert len(WORDS[-1]) <= familiar.LONGEST


def test_a_word_lacks_each_copy_that_the_letters_have_not():
    assert [lacking("jaq", "jazz"), lacking("jazq", "jazz"), lacking("zzaj", "jazz")] == [
        "zz",
        "z",
        "",
    ]


def test_words_come_commonest_first_and_not_by_alphabet():
    assert next(spellable("aceinorst", 7)) == "certain"
    assert list(familiar.beginning("logic", 7)) == ["logical"]
    assert [*map(familiar.level_of, ("cat", "rifle", "aconite", "zzz"))] == [1, 2, 3, None]


def test_common_levels_mean_what_wordstorms_levels_mean():
    for level in familiar.COMMON:
        answers = read_words(WORDLISTS / f"level-{level}.txt")
        assert {familiar.level_of(word) for word in answers[::20]} - {None} == {level}


def test_a_word_that_the_host_blocks_is_never_suggested(tmp_path):
    for path in WORDLISTS.glob("*.txt"):
        shutil.copy(path, tmp_path)
    (tmp_path / "host-blocked.txt").write_text("lemon\naconite\n")
    assert set(WORDS) - set(chain(*suggestions_by_level(tmp_path))) == {"lemon", "aconite"}


def test_none_of_it_loads_before_the_first_game():
    assert not {"familiar", "rack"} & set(resources.STARTUP)
