import hashlib
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase

import pytest

from arcadesite.errors import CommandError
from arcadesite.wordlists import files, generate, sources
from arcadesite.wordlists.blocklist import blocked_forms
from arcadesite.wordlists.inflections import Inflections, suffix_readings

WORDLISTS = Path(__file__).parents[2] / "wordlists"
LEVELS = [f"level-{number}" for number in range(1, 6)]

# Every numbered game and daily is drawn from these files. Never update a hash.
FROZEN = {
    "level-1": "1256b93b1f541498d1dfa8a789f86f72d9f18ed7a801d118fc5871940f807fdf",
    "level-2": "8bd984968b7a0d564c7868f9db75e48aa4d3a84ff105238cdf42520ded6ddb07",
    "level-3": "9c3e2ea8df118e0e1ee684d2ade9f8781acc01a0a32195a301ee0232d8534707",
    "level-4": "7a4b4e9e1bff91c148b28ce4264613f2929b74ea936ad5e4cf469bfebfa9f457",
    "level-5": "2a338e343e62167c59fbcdb3dbfe247751cd347031cdd58cfc063f56215b9461",
    "letter-weights": "96795a14d9442de1d3b57f98b8baa9f905267b9fd2b8d00c7f41d975450d94d7",
}

ORIGINAL_EXAMPLES = {
    "level-1": "adult crime every mouse offer paper silly teeth value",
    "level-2": "abbot brine ebony gruel molar olive rabbi tempo vogue",
    "level-3": "anode capon druid fjord haiku licit rebus tibia wench",
    "level-4": "bursa corgi deist ergot fatwa gunky plebe porky velum",
}


@cache
def words(name):
    return frozenset(files.read_word_set(WORDLISTS / f"{name}.txt"))


def dealt():
    return frozenset().union(*map(words, LEVELS))


def some(text):
    return set(text.split())


@pytest.mark.parametrize("name", FROZEN)
def test_frozen_files_never_change(name):
    assert hashlib.sha256((WORDLISTS / f"{name}.txt").read_bytes()).hexdigest() == FROZEN[name]


@pytest.mark.parametrize("name", ["accepted", "familiar", "blocklist", *LEVELS])
def test_a_list_is_sorted_lower_case_words_that_are_all_accepted(name):
    lines = (WORDLISTS / f"{name}.txt").read_bytes().decode().split("\n")
    assert lines == [*sorted(words(name)), ""]
    assert [word for word in words(name) if not re.fullmatch("[a-z]{3,}", word)] == []
    assert words(name) <= words("accepted")


def test_letter_weights_cover_the_alphabet_in_english_proportions():
    rows = [line.split() for line in files.read_lines(WORDLISTS / "letter-weights.txt")]
    weights = {letter: int(count) for letter, count in rows}
    assert "".join(weights) == ascii_lowercase
    assert weights["e"] == max(weights.values()) > 50 * weights["q"] > 0


@pytest.mark.parametrize(
    "examples",
    [
        "fibre fiber colour color realise realize",
        "cafe eclair naive",
        "app apps admin admins inbox wifi vlog vlogged sudoku frisbee",
        "alkyl bater certs dongs maxed muzak refry tuple wonky",
        "maths cyber trans alt comp dal cringey laggy satnav satnavs comped laggiest",
        "craic eejit jobseeker arvo rellies bhai salwar paneer umami tagines decluttered",
        "lekker bakkies howzit sliotar gouda edam hashbrowns woah mmm favs tased refurbed",
    ],
)
def test_accepted(examples):
    assert some(examples) - words("accepted") == set()


def test_names_and_abbreviations_are_not_accepted():
    assert some("steven orleans patrick bangkok mph etc blvd xviii") & words("accepted") == set()
    assert some("csc dkl hhd aeq kcal kbar quo notre whoas quizes") <= words("curated/remove")


def test_the_curated_lists_have_taken_effect():
    assert words("curated/add") - words("accepted") == set()
    assert words("curated/remove") & words("accepted") == set()


@pytest.mark.parametrize("level", ORIGINAL_EXAMPLES)
def test_the_original_examples_keep_their_level(level):
    assert some(ORIGINAL_EXAMPLES[level]) - words(level) == set()


def test_levels_are_disjoint():
    for one, other in combinations(LEVELS, 2):
        assert words(one) & words(other) == set()


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_plenty_of_words_of_each_length_and_no_other(level):
    lengths = [len(word) for word in words(level)]
    assert set(lengths) == {5, 6, 7}
    assert min(map(lengths.count, (5, 6, 7))) > 300


def test_regular_inflections_and_names_are_not_dealt():
    inflections = some("cities boxes walked running bigger nicest maxed quizzes sooner tables")
    names = some("french smith maria japan dickens berlin")
    assert inflections | names <= words("accepted")
    assert (inflections | names) & dealt() == set()


def test_no_dealt_word_is_a_dealt_word_plus_s():
    answers = dealt()
    plurals = {word for word in answers if re.search("[^s]s$", word) and word[:-1] in answers}
    assert plurals == set()


def test_words_that_only_look_inflected_are_dealt():
    assert some("evening morning number wicked series hundred forest") - dealt() == set()


def test_offensive_words_count_but_are_never_dealt_or_suggested():
    offensive = some("fuck fucked shitty bitches whore faggot dykes chink gypped bimbo kraut dongs")
    assert offensive <= words("blocklist")
    assert offensive & dealt() == set()
    assert words("blocklist") & words("familiar") == set()


def test_innocent_words_are_not_blocked():
    innocent = some("queen welfare tool butter spiced tested shatter pudding assess cockpit grape")
    assert innocent <= words("familiar")


def test_fragments_are_not_suggested():
    assert some("hes mes pis brr hoc afto onya") & words("familiar") == set()


@pytest.mark.parametrize(
    ("name", "wording"),
    [
        ("scowl", "UK Advanced Cryptics Dictionary"),
        ("scowl", "Kevin Atkinson"),
        ("wordnet", "Copyright 2006 by Princeton University"),
        ("lemminflect", "Permission is hereby granted"),
        ("cuss", "Titus Wormer"),
        ("naughty-words", "Creative Commons Attribution 4.0"),
    ],
)
def test_notices(name, wording):
    notice = (WORDLISTS / "notices" / f"{name}.txt").read_text(encoding="utf-8")
    assert wording in " ".join(notice.split())


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("cities", "city"),
        ("boxes", "box"),
        ("hoped", "hope"),
        ("hopped", "hop"),
        ("dying", "die"),
        ("panicked", "panic"),
        ("happiest", "happy"),
    ],
)
def test_suffix_rules_propose_the_lemma(form, lemma):
    assert lemma in {stem for stem, _ in suffix_readings(form)}


def test_blocking_takes_inflections_and_wildcards_but_spares_allowed_words():
    class EmptyWordNet:
        def __init__(self):
            self.irregular = {}

        def senses(self, lemma, part):
            return []

        def knows(self, word):
            return False

    accepted = some("goose geese gooses goosed mongoose zap zapped unzap zapper table")
    inflections = Inflections({"geese": {("goose", "noun")}}, EmptyWordNet(), accepted)
    blocked = blocked_forms(accepted, {"goose", "*zap"}, {"zapper"}, inflections)
    assert blocked == some("goose geese gooses goosed zap zapped unzap")


def test_a_frozen_file_is_written_once(tmp_path):
    files.write_frozen(tmp_path / "level.txt", {"pear", "apple"})
    files.write_frozen(tmp_path / "level.txt", {"plum"})
    assert (tmp_path / "level.txt").read_bytes() == b"apple\npear\n"


def test_the_accepted_list_loses_only_the_words_named(tmp_path):
    path = tmp_path / "accepted.txt"
    files.write_growing(path, {"pear", "dkl"}, removed=set())
    assert files.write_growing(path, {"apple", "csc"}, removed={"csc", "dkl"}) == {"apple", "pear"}
    assert path.read_bytes() == b"apple\npear\n"


def test_missing_debian_packages_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "SCOWL", tmp_path / "absent")
    with pytest.raises(CommandError, match="apt-get install scowl wordnet-base"):
        generate(tmp_path)


def test_an_altered_download_is_refused(tmp_path):
    (tmp_path / sources.CUSS.filename).write_bytes(b"something else")
    with pytest.raises(CommandError, match="pinned checksum"):
        sources.CUSS.read("package/index.js", tmp_path)
