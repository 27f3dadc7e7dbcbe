"""The notebook, and rounds of practice."""

from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, answer, outcomes, write_list
from tests.engine.scenes import VETERAN, run_out, started
from wordarcade.records.notebook import KEPT_NOTEBOOK, MOST_NOTES, Note, encode_notes, read_notes
from wordarcade.session.daily import day_after


def star(tab, *words, starred=True):
    for word in words:
        tab.now += 1
        tab.ask("star", word=word, starred=starred, stamp=tab.stamp())


def noted(tab):
    return {one["word"]: one for one in tab.ask("notebook_page", page=0, today=tab.today)["words"]}


def due(tab):
    return tab.ask("home", today=tab.today)["due"]


def practise(tab, wrong=()):
    tab.ask("practise", stamp=tab.stamp())
    while not tab.ended:
        answer(tab, right=tab.game.asked not in wrong)
    return list(outcomes(tab))


@pytest.mark.parametrize("kind", ["storm", "timed"])
def test_words_that_got_away_collect_once_with_their_meanings(kind):
    tab = started(f"#/{kind}/1", dict(VETERAN))
    ref = run_out(tab)
    lost = tab.ask("result")["lost"]
    assert due(tab) == len(lost) > 0
    assert all(word in lost and one["meaning"] for word, one in noted(tab).items())
    star(tab, lost[0], starred=False)
    tab.open(f"#/game/{ref}")
    assert due(tab) == len(lost) - 1


@pytest.mark.parametrize("first", ["star", "game"])
def test_a_new_notebook_takes_in_the_words_lost_before_it_once(first):
    tab = started("#/storm/1", dict(VETERAN))
    run_out(tab)
    lost = set(tab.ask("result")["lost"])
    del tab.storage["notebook"]
    if first == "star":
        star(tab, "yacht")
    else:
        tab = started("#/timed/1", tab.storage)
        run_out(tab)
    assert set() < lost < read_notes("", tab.storage["notebook"]).keys()
    star(tab, *lost, starred=False)
    star(tab, "rhythm")
    assert not lost & noted(tab).keys()


def test_a_word_missed_in_a_list_keeps_its_clue():
    tab = Tab()
    tab.open(write_list(tab, "école - school")["link"])
    run_out(tab)
    assert (noted(tab)["ecole"]["spelling"], noted(tab)["ecole"]["meaning"]) == ("école", "school")
    tab.ask("practise", stamp=tab.stamp())
    assert tab.ask("asked_word")["clue"] == "school"


def test_a_known_word_returns_ever_more_rarely_and_a_missed_one_tomorrow():
    tab = Tab()
    star(tab, "island")
    days = [tab.today]
    for _ in range(6):
        practise(tab)
        days.append(noted(tab)["island"]["due"])
        tab.today = day_after(days[-1], -1)
        assert due(tab) == 0
        tab.today = days[-1]
    gaps = [(date.fromisoformat(b) - date.fromisoformat(a)).days for a, b in pairwise(days)]
    assert gaps == [3, 7, 16, 35, 75, 160]
    practise(tab, wrong={"island"})
    tab.ask("play_list", link=tab.ask("words_played")["missed"], stamp=tab.stamp())
    answer(tab)
    assert noted(tab)["island"]["due"] == day_after(tab.today, 1)


def test_a_round_takes_ten_words_resumes_and_is_never_rated():
    tab = Tab()
    star(tab, *SPELLINGS, "at", "misunderstandings")
    assert (due(tab), len(noted(tab))) == (15, 17)
    address = tab.ask("practise", stamp=tab.stamp())
    answer(tab)
    assert Tab(tab.storage).ask("practise", stamp=tab.stamp()) == address
    assert (len(practise(tab)), tab.ask("words_played")["due"]) == (10, 5)
    result = tab.ask("result")
    assert (result["rated"], result["standings"]["kinds"]["timed"]["played"]) == (False, 0)
    assert len(practise(tab)) == 5
    with pytest.raises(RefusalError, match="No words are due"):
        practise(tab)


def test_a_restore_merges_word_by_word_and_brings_back_no_removed_word():
    phone = Tab()
    star(phone, "island", "yacht")
    laptop = Tab(dict(phone.storage))
    star(phone, "yacht", starred=False)
    practise(phone)
    star(laptop, "rhythm")
    backup = laptop.ask("backup")
    phone.ask("restore", text=backup, size=len(backup), room=None)
    assert {word: one["due"] for word, one in noted(phone).items()} == {
        "rhythm": "2027-01-02",
        "island": "2027-01-05",
    }


any_notes = st.dictionaries(
    st.sampled_from(SPELLINGS[:4]),
    st.tuples(st.integers(0, 7), st.sampled_from(["", "2027-01-02"]), st.integers(0, 3)).map(
        lambda fields: Note(*fields)
    ),
).map(encode_notes)


@given(any_notes, any_notes)
def test_merging_gives_the_same_in_either_order_and_when_repeated(ours, theirs):
    merged = KEPT_NOTEBOOK.merge(ours, theirs)
    assert merged == KEPT_NOTEBOOK.merge(theirs, ours) == KEPT_NOTEBOOK.merge(merged, theirs)


def test_a_full_notebook_forgets_the_best_known_word():
    words = ["word" + "".join(chr(97 + int(d)) for d in str(n)) for n in range(MOST_NOTES)]
    notes = dict.fromkeys(words, Note(1, "2027-01-02", 1)) | {words[7]: Note(6, "2027-09-02", 9)}
    tab = Tab({"notebook": encode_notes(notes)})
    star(tab, "island")
    assert read_notes("", tab.storage["notebook"]).keys() ^ notes.keys() == {"island", words[7]}


@pytest.mark.parametrize(("text", "notice"), [("1\ncat", "Set aside"), ("2\ncat", "newer version")])
def test_a_notebook_that_cannot_be_read_is_never_lost(text, notice):
    tab = Tab({"notebook": text})
    star(tab, "island")
    assert notice in tab.notices[0]
    assert text in tab.storage.values()
