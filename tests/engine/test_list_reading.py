"""Word lists, written as teachers write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordarcade.errors import RefusedError
from wordarcade.lists.clues import clue_for
from wordarcade.lists.reading import read_list
from wordarcade.records.word_list import Entry, WordList, pack_list, unpack_list

THREE = ["because", "friend", "people"]


def clues(text, paired=None):
    return {entry.word: entry.clue for entry in read_list(text, paired).entries}


@pytest.mark.parametrize(
    "text",
    [
        "because\nfriend\npeople",
        "\ufeffBecause \r\n\r\n  FRIEND\xa0\r\npeople\u200b\r\n\r\n",
        "because\rfriend\u2028people",
        "because, friend, people.",
        "because,friend,people,",
        "because, friend, and people",
        "because; friend;people",
        "because\tfriend\tpeople",
        "because friend people",
        "because friend because\npeople",
        "because  friend   people",
        "because / friend / people",
        "because, friend,\npeople",
        "because,\nfriend,\npeople",
        "1. because\n2) friend\n(3) people",
        "1.because\n2.friend\n10.people",
        "1 because\n2 - friend\n3:\tpeople",
        "1\tbecause\n2\tfriend\n3\tpeople",
        "1,because\n2,friend\n3,people",
        "1. because 2. friend 3. people",
        "1. because, 2. friend, 3. people",
        "1. because\t2. friend\n3. people",
        "1\tbecause\t2\tfriend\n3\tpeople\t\t",
        "a) because\nb. friend\niii. people",
        "\u2022 because\n- friend\n* people",
        "\uf0b7\tbecause\no\tfriend\n\u2610 people",
        "\u2022 because \u2022 friend \u2022 people",
        "\u2b50 because\n\U0001f4dd friend\n#3 people",
        "\"because\", \u201cfriend\u201d, 'people'",
        "**because**\nfriend*\npeople (n.)",
        "because ________\nfriend ________\npeople ________",
        "because;;\n;;\nfriend;;\npeople;;",
        "Word\nbecause\nfriend\npeople",
        "Spelling Words\nBecause\nFriend\nPeople",
        "Year 4 Spellings - Week 3\n\nbecause\nfriend\n\nChallenge words:\npeople",
        "Week 3: because, friend, people",
        "Words: because, friend\nBonus word: people",
        "Name: ________  Date: ______\nbecause\nfriend\npeople",
        "This week's words:\nbecause, friend, people\nPlease practise every night, thank you.",
        "because\nfriend\nBecause\npeople\nfriend",
    ],
)
def test_plain_lists(text):
    assert list(clues(text).items()) == [(word, "") for word in THREE]


@pytest.mark.parametrize(
    "text",
    [
        "brave\tnot afraid, bold\nisland\tland in the sea\nyacht",
        "Word\tDefinition\nbrave\tnot afraid, bold\t\n\t\nisland\tland in the sea\nyacht\t",
        "Week 3\n\n#\tWord\tClue\n1\tbrave\tnot afraid, bold\n2\tisland\tland in the sea\n3\tyacht",
        'word,clue\nbrave,"not afraid, bold"\nisland,land in the sea\nyacht,',
        'Set,7\nclue,word,notes\n"not afraid, bold",brave,hard\nland in the sea,island\n,yacht',
        "```tsv\nWord\tMeaning\nbrave\tnot afraid, bold\nisland\tland in the sea\nyacht",
        'sep=;\n"brave";"not afraid, bold"\n"island";"land in the sea"\n"yacht";""',
        'brave\t"not afraid,\nbold"\nisland\tland in the sea\nyacht',
        "brave, not afraid, bold\nisland, land in the sea\nyacht",
        "brave - not afraid, bold\nisland \u2013 land in the sea\nyacht",
        "1. Brave: not afraid, bold\n2. Island=land in the sea\n3. Yacht",
        "brave (not afraid, bold)\nisland (land in the sea)\nyacht",
        "brave (adj.) \u2014 not afraid, bold\nisland (noun): land in the sea\nyacht",
        "brave: not afraid, bold; island: land in the sea\nyacht",
        "brave\tadjective\tnot afraid, bold\nisland\tnoun\tland in the sea\tRow to it.\nyacht",
        "brave\tnot afraid, bold\tisland\tland in the sea\nyacht",
        "not afraid, bold\tbrave\nland in the sea\tisland\nyacht",
        "|Word|Clue|\n|---|---|\n| brave | not afraid, bold |\n|island|land in the sea|\n|yacht||",
        "brave     not afraid, bold\nisland    land in the sea\nyacht",
    ],
)
def test_lists_with_clues(text):
    assert clues(text) == {"brave": "not afraid, bold", "island": "land in the sea", "yacht": ""}


def test_two_columns_of_single_words_are_read_as_the_writer_says():
    text = "chat\tcat\nchien\tdog"
    assert (clues(text), read_list(text).paired) == ({"chat": "cat", "chien": "dog"}, True)
    assert list(clues(text, paired=False)) == ["chat", "cat", "chien", "dog"]
    assert list(clues(text.replace("\t", ", "))) == ["chat", "cat", "chien", "dog"]
    assert clues("chat,cat\nchien,dog", paired=True) == {"chat": "cat", "chien": "dog"}


def test_words_that_look_like_headings_can_be_listed():
    assert list(clues("word\nlist\nweek\nterm")) == ["word", "list", "week", "term"]
    assert list(clues("word, term, number")) == ["word", "term", "number"]
    assert clues("Week - seven days\nTest: an exam") == {"week": "seven days", "test": "an exam"}


def test_accents_are_played_without_and_shown_with():
    entries = read_list("Caf\u00e9, nai\u0308ve, Stra\u00dfe, \ufb01ne").entries
    assert [(entry.word, entry.spelling) for entry in entries[:3]] == [
        ("cafe", "caf\u00e9"),
        ("naive", "na\u00efve"),
        ("strasse", "stra\u00dfe"),
    ]
    assert entries[3].word == "fine"


def test_each_entry_that_is_left_out_is_named_with_its_reason():
    text = "cat, at, ice cream, don\u2019t, well-known, h2o, кот, misunderstandings, Cat"
    reading = read_list(text)
    assert [entry.word for entry in reading.entries] == ["cat"]
    assert [f"{text} {reason.partition(',')[0]}" for text, reason in reading.left_out] == [
        "at has fewer than 3 letters",
        "ice cream is more than one word",
        "don\u2019t has an apostrophe",
        "well-known has a hyphen",
        "h2o has \u201c2\u201d",
        "\u043a\u043e\u0442 has \u201c\u043a\u201d",
        "misunderstandings has more than 14 letters",
        "Cat is in the list already",
    ]


def test_a_phrase_among_single_words_is_not_split():
    assert list(clues("cat\nice cream\ndog")) == ["cat", "dog"]
    assert list(clues("cat, ice cream, dog")) == ["cat", "dog"]


def test_a_sentence_may_end_its_list_with_and():
    assert list(clues("cat, dog, hen and pig.")) == ["cat", "dog", "hen", "pig"]


def test_headings_do_not_nest():
    assert list(clues("Hard words: " * 2000 + "\ncat")) == ["cat"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("accident(ally)\nbusy/business", "accident accidentally busy business"),
        ("the and was\nsaid to of\nyou are", "the and was said you are"),
        ("abate (v.) to lessen\ncandid (adj.) frank", "abate candid"),
        ("abate to lessen\ncandid frank in speech", "abate candid"),
        ("abate-to grow less\nwell-known person", "abate"),
        ("cat - dog - hen - pig", "cat dog hen pig"),
        ("cat, dog\nhen; pig\tfox", "cat dog hen pig fox"),
        ("cat\tdog\then\npig\tfox\tice cream", "cat dog hen pig fox"),
        ("Week 1\tWeek 2\ncat\tdog\nhen\tpig", "cat dog hen pig"),
        ("Rule: -tion endings\nstation\nmotion", "station motion"),
        ("Sentence, Word, Clue", "sentence word clue"),
    ],
)
def test_lists_from_schools(text, words):
    assert " ".join(clues(text)) == words


def test_too_much_text_is_refused():
    with pytest.raises(RefusedError, match="over 30,000 characters"):
        read_list("cat " * 10_000)


@given(st.lists(st.sampled_from([*'\t\n ,;:-()"|.1\u00e9\ud800', "cat", "Word", "a b", "Week"])))
def test_whatever_is_read_travels_unchanged(pieces):
    entries = tuple(read_list("".join(pieces) + "\nzebra").entries)
    if entries:
        assert unpack_list(pack_list(WordList("A", entries))).entries == entries


def test_a_clue_never_spells_its_word():
    assert clue_for(Entry("cafe", "Two CAF\u00c9S and a caf\u00e9.")) == "Two ____ and a ____."
    assert "island" not in clue_for(Entry("island")) != ""


def test_a_line_may_give_only_some_of_its_words_a_clue_in_brackets():
    assert clues("their (of them), there (a place), where") == {
        "their": "of them",
        "there": "a place",
        "where": "",
    }


def test_a_weekday_heads_a_list_of_words_but_may_have_a_clue():
    assert list(clues("Monday: because, friend\nTue: people, busy")) == [*THREE, "busy"]
    assert clues("Monday: the day after Sunday") == {"monday": "the day after Sunday"}
