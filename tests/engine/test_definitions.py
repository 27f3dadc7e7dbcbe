from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcadesite.pack_definitions import pack_definitions
from arcadesite.wordlists.files import read_word_set
from arcadesite.wordlists.written import read_written
from wordarcade import resources
from wordarcade.words import definitions
from wordarcade.words.definitions import clue, define
from wordarcade.words.stems import gives_away

WORDLISTS = Path(__file__).parents[2] / "wordlists"
SHARDS = pack_definitions(WORDLISTS)
WRITTEN = read_written(WORDLISTS)
LINES = [line.split("\t") for shard in SHARDS.values() for line in shard.decode().splitlines()[1:]]
FIELDS = {word: fields for word, *fields in LINES}


@pytest.fixture(autouse=True, scope="module")
def all_shards():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resources, "_provided", dict(SHARDS))
        yield


def is_shown(field):
    return field[0].islower()


def readings(word):
    return [(sense["lemma"], sense["part"]) for sense in define(word)["senses"]]


def texts(word):
    return [sense["text"] for sense in define(word)["senses"]]


def test_there_is_a_shard_for_each_letter():
    assert list(SHARDS) == [f"definitions-{letter}" for letter in ascii_lowercase]


def test_a_written_definition_has_its_example():
    part, meaning, example = WRITTEN["ewe"][0]
    assert define("ewe") == {
        "word": "ewe",
        "senses": [{"part": part, "lemma": "ewe", "text": meaning, "example": example}],
    }


def test_any_other_word_has_wordnets():
    [sense] = define("abattoir")["senses"]
    assert (sense["text"], sense["example"]) == ("a building where animals are butchered", "")


@pytest.mark.parametrize(
    ("word", "everyday"),
    [
        ("chess", "game"),
        ("plant", "grows"),
        ("glove", "hand"),
        ("ocean", "water"),
        ("mother", "parent"),
        ("bats", "animals"),
        ("nuts", "seeds"),
        ("days", "hours"),
        ("being", "living"),
        ("going", "moving"),
        ("rained", "clouds"),
        ("messed", "untidy"),
    ],
)
def test_the_everyday_sense_comes_first(word, everyday):
    assert everyday in texts(word)[0]


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("cats", "cat"),
        ("cities", "city"),
        ("happiest", "happy"),
        ("plants", "plant"),
        ("selfies", "selfie"),
        ("decluttered", "declutter"),
        ("abscesses", "abscess"),
        ("colour", "color"),
        ("theatres", "theater"),
    ],
)
def test_an_inflection_or_british_spelling_is_defined_through_its_lemma(form, lemma):
    assert define(form)["senses"][0] == define(lemma)["senses"][0]
    assert readings(form)[0][0] == lemma


def test_a_repeated_pointer_gives_the_next_sense():
    assert readings("aberrations") == [("aberration", "noun"), ("aberration", "noun")]
    assert len(set(texts("aberrations"))) == 2


def test_a_sense_that_only_an_inflection_needs_is_not_shown_for_its_lemma():
    assert readings("chaired")[0] == ("chair", "verb")
    assert texts("chair") == [sense.meaning for sense in WRITTEN["chair"]]


def test_a_word_keeps_its_own_meaning_beside_a_commoner_lemma():
    assert readings("thinking")[0] == ("think", "verb")
    assert readings("thinking")[1][0] == "thinking"


def test_a_form_of_two_words_shows_both():
    assert readings("leaves") == [("leave", "verb"), ("leaf", "noun")]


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


@pytest.mark.parametrize("name", ["familiar", *(f"level-{level}" for level in range(1, 6))])
def test_every_word_that_is_dealt_or_suggested_is_defined(name):
    words = read_word_set(WORDLISTS / f"{name}.txt") - read_word_set(WORDLISTS / "blocklist.txt")
    assert {word for word in words if not any(map(is_shown, FIELDS.get(word, [])))} == set()


def test_the_generated_files_suit_the_written_ones(monkeypatch):
    """After adding a written word or changing a part of speech, run `build.py wordlists`."""
    monkeypatch.setattr(definitions, "_fields", FIELDS.__getitem__)  # Quicker than the search.
    assert [word for word in FIELDS if len(texts(word)) not in (1, 2)] == []
    own = {word: [each["lemma"] for each in define(word)["senses"]].count(word) for word in WRITTEN}
    assert [word for word, senses in WRITTEN.items() if own[word] != len(senses)] == []


@pytest.mark.parametrize("letter", ascii_lowercase)
def test_the_first_and_last_entries_of_a_shard_are_found(letter):
    words = [word for word in FIELDS if word[0] == letter]
    assert texts(words[0])
    assert texts(words[-1])


def test_a_clue_is_the_first_meaning():
    assert clue("glove") == clue("gloves") == WRITTEN["glove"][0].meaning
    assert clue("abattoir") == "a building where animals are butchered"


@pytest.mark.parametrize("word", ["abolitionist", "abolitionists", "abruptness", "zzzz", "", "Cat"])
def test_there_is_no_clue_without_a_meaning_that_keeps_the_secret(word):
    assert clue(word) == ""


@pytest.mark.parametrize(
    ("word", "text", "given"),
    [
        ("cat", "a Cat's home", True),
        ("baker", "someone whose job is baking", True),
        ("happiness", "being happy", True),
        ("unkind", "not kind", True),
        ("run", "a runner does it", True),
        ("try", "what one tries", True),
        ("water", "it falls in a waterfall", True),
        ("educational", "meant to educate", True),
        ("cat", "an animal that catches mice", False),
        ("thing", "the object", False),
        ("ear", "what you hear with", False),
    ],
)
def test_what_gives_a_word_away(word, text, given):
    assert gives_away(word, text) == given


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
    for name in ("definitions-o", "definitions-e"):
        with pytest.raises(resources.MissingResourceError) as missing:
            define("oesophagi")
        assert missing.value.name == name
        resources.provide(name, SHARDS[name])
    assert readings("oesophagi")[0] == ("esophagus", "noun")
