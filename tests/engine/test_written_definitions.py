"""The rules that every entry of wordlists/written/ keeps."""

import re
from collections import defaultdict

import pytest

from arcadesite.errors import CommandError
from arcadesite.places import WORDLISTS
from arcadesite.wordlists.files import read_word_set
from arcadesite.wordlists.inflections import suffix_readings
from arcadesite.wordlists.written import read_written
from wordarcade.words.definitions import define
from wordarcade.words.stems import gives_away

WRITTEN = read_written(WORDLISTS)
SENSES = [(word, sense) for word, senses in WRITTEN.items() for sense in senses]
EXAMPLES = {word: senses[0].example for word, senses in WRITTEN.items()}
ACCIDENTAL_HALVES = {"able", "and", "are", "end", "for", "her", "not", "one", "out", "the"}


def listed(name):
    return read_word_set(WORDLISTS / f"{name}.txt")


def repeated(pairs):
    words_of = defaultdict(list)
    for word, text in pairs:
        words_of[text.lower()].append(word)
    return {text: words for text, words in words_of.items() if len(words) > 1}


def test_every_word_of_the_first_two_levels_is_written():
    assert (listed("level-1") | listed("level-2")) - listed("blocklist") - WRITTEN.keys() == set()


def test_every_short_familiar_word_is_written_or_a_form_of_one_that_is():
    short = {word for word in listed("familiar") if len(word) <= 4} - WRITTEN.keys()
    meanings = {sense.meaning for _, sense in SENSES}
    assert {word for word in short if define(word)["senses"][0]["text"] not in meanings} == set()


def test_written_words_are_accepted_and_not_blocked():
    playable = {word for word in WRITTEN if len(word) > 2}
    assert playable - listed("accepted") == set()
    assert playable & listed("blocklist") == set()


def test_a_word_has_one_sense_or_two():
    assert [word for word, senses in WRITTEN.items() if len(senses) > 2] == []


def test_a_meaning_is_one_short_phrase():
    phrase = re.compile(r"[ -~]{8,100}(?<![.,;])")
    assert [
        (word, each.meaning) for word, each in SENSES if not phrase.fullmatch(each.meaning)
    ] == []


def test_no_meaning_gives_its_word_away():
    assert [(word, each.meaning) for word, each in SENSES if gives_away(word, each.meaning)] == []


def test_no_clue_names_a_half_of_its_compound():
    def halves(word):
        splits = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return {half for pair in splits if all(each in WRITTEN for each in pair) for half in pair}

    def named(word, meaning):
        return halves(word).intersection(re.findall("[a-z]+", meaning)) - ACCIDENTAL_HALVES

    assert [word for word, senses in WRITTEN.items() if named(word, senses[0].meaning)] == []


def test_an_example_is_a_short_sentence():
    sentence = re.compile(r'[A-Z"][ -~]{10,98}[.?!"]')
    assert {word: text for word, text in EXAMPLES.items() if not sentence.fullmatch(text)} == {}


def test_an_example_uses_its_word():
    def uses(word, text):
        others = re.findall("[a-z]+", text.lower())
        return word in others or any(word in dict(suffix_readings(other)) for other in others)

    assert {word: text for word, text in EXAMPLES.items() if not uses(word, text)} == {}


def test_no_clue_or_example_serves_two_words():
    assert repeated((word, senses[0].meaning) for word, senses in WRITTEN.items()) == {}
    assert repeated(EXAMPLES.items()) == {}


@pytest.mark.parametrize("line", ["cat | noun", "cat | thing | a pet", "cat | noun | a | b | c"])
def test_a_malformed_line_is_named(tmp_path, line):
    (tmp_path / "written").mkdir()
    (tmp_path / "written" / "c.txt").write_text(f"cab | noun | a taxi\n\n{line}\n")
    with pytest.raises(CommandError, match=r"written/c\.txt, line 3"):
        read_written(tmp_path)
