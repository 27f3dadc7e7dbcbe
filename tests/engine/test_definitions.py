import re
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcadesite.pack_definitions import pack_definitions
from arcadesite.wordlists.files import read_word_set
from wordarcade import resources
from wordarcade.words.definitions import define

WORDLISTS = Path(__file__).parents[2] / "wordlists"
SHARDS = pack_definitions(WORDLISTS)


@pytest.fixture(autouse=True, scope="module")
def all_shards():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "_provided", dict(SHARDS))
        yield


def readings(word):
    return [(sense["lemma"], sense["part"]) for sense in define(word)["senses"]]


def texts(word):
    return [sense["text"] for sense in define(word)["senses"]]


def test_there_is_a_shard_for_each_letter():
    assert list(SHARDS) == [f"definitions-{letter}" for letter in ascii_lowercase]


def test_a_definition():
    assert define("ewe") == {
        "word": "ewe",
        "senses": [{"part": "noun", "lemma": "ewe", "text": "female sheep"}],
    }


@pytest.mark.parametrize(
    ("form", "lemma"),
    [("went", "go"), ("cats", "cat"), ("mice", "mouse"), ("cities", "city"), ("happiest", "happy")],
)
def test_an_inflection_is_defined_through_its_lemma(form, lemma):
    assert define(form)["senses"][0] == define(lemma)["senses"][0]
    assert readings(form)[0][0] == lemma


def test_a_repeated_pointer_gives_the_next_sense():
    assert readings("went") == [("go", "verb"), ("go", "verb")]
    assert len(set(texts("went"))) == 2


def test_the_commoner_part_of_speech_comes_first():
    assert readings("run") == [("run", "verb"), ("run", "noun")]
    assert readings("map") == [("map", "noun"), ("map", "verb")]


def test_a_word_keeps_its_own_meaning_beside_a_commoner_lemma():
    assert readings("rose") == [("rise", "verb"), ("rose", "noun")]


def test_function_words_are_not_mistaken_for_inflections():
    assert readings("his") == [("his", "pronoun")]


@pytest.mark.parametrize(
    ("word", "unwanted"),
    [
        ("turkey", "republic"),
        ("china", "communist"),
        ("fairy", "homosexual"),
        ("cracker", "White person"),
        ("dog", "girl"),
        ("sod", "anal"),
        ("wench", "prostitute"),
    ],
)
def test_names_and_offensive_senses_are_skipped(word, unwanted):
    assert texts(word)
    assert unwanted not in " ".join(texts(word))


def test_blocked_words_have_no_definition():
    assert [word for word in read_word_set(WORDLISTS / "blocklist.txt") if texts(word)] == []


@pytest.mark.parametrize("level", [1, 2, 5])
def test_every_word_of_the_default_and_rarest_levels_is_defined(level):
    words = read_word_set(WORDLISTS / f"level-{level}.txt") - read_word_set(
        WORDLISTS / "blocklist.txt"
    )
    assert [word for word in words if not texts(word)] == []


@pytest.mark.parametrize("letter", "ajqwz")
def test_every_entry_resolves_the_first_and_last_too(letter):
    for word in re.findall(r"\n([a-z]+)\t", SHARDS[f"definitions-{letter}"].decode()):
        assert len(texts(word)) in (1, 2)
        assert all(texts(word))


@pytest.mark.parametrize("word", ["", "zzzz", "aardvar", "Cat", "cat\n", "a\tb", "café", "\ud800"])
def test_anything_else_has_no_senses(word):
    assert define(word) == {"word": word, "senses": []}


@settings(derandomize=True, max_examples=200)
@given(st.text() | st.text(ascii_lowercase, max_size=4))
def test_any_text_gets_an_answer(word):
    definition = define(word)
    assert definition["word"] == word
    assert len(definition["senses"]) <= 2


def test_shards_are_asked_for_one_at_a_time(monkeypatch):
    monkeypatch.setattr(resources, "_provided", {})
    for name in ("definitions-w", "definitions-g"):
        with pytest.raises(resources.MissingResourceError) as missing:
            define("went")
        assert missing.value.name == name
        resources.provide(name, SHARDS[name])
    assert readings("went")[0] == ("go", "verb")
