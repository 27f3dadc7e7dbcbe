"""WordRace's letters, Timer, score and credits."""

from collections import Counter
from itertools import islice

import pytest

from tests.engine.scenes import cue_kinds, listed, pick, started, typed
from tests.engine.words import WORDLISTS
from wordarcade.core.moves import Op
from wordarcade.games.race.letters import sequence, wait_after
from wordarcade.games.race.scoring import word_points
from wordarcade.words.dictionary import DICTIONARY


def spell(tab, word):
    tab.type(word)
    tab.act("enter")


def test_a_game_opens_with_five_free_letters():
    tab = started("#/race/1")
    assert (len(listed(tab)), tab.board["timer"], tab.board["score"]) == (5, 0, 0)


@pytest.mark.parametrize(("letter", "arrival"), [(6, 4415), (20, 59_720)])
def test_letters_arrive_on_schedule(race, letter, arrival):
    tab = race("", arrival - 1)
    assert len(listed(tab)) == letter - 1
    tab.wait(1)
    assert len(listed(tab)) == letter


def test_the_33rd_letter_ends_an_untouched_game_at_102(race):
    tab = race("", 102_548)
    assert (len(listed(tab)), tab.ended) == (32, False)
    tab.wait(1)
    assert (tab.ended, tab.board["timer"], tab.board["score"]) == (True, 102, 102)


def test_a_game_ends_at_the_overflow_however_late_that_is_noticed(race):
    tab = race("", 5_000_000)
    assert (tab.game.time, tab.board["score"]) == (102_549, 102)


def test_even_a_player_who_clears_every_letter_loses_at_656163(race):
    game = race("").game
    while not game.over:
        game.play(Op.WORD, "ooooo")
    assert game.time == 656_163
    waits = [wait_after(dealt) for dealt in range(5, 1500)]
    assert waits == sorted(waits, reverse=True)


def test_arrivals_that_are_due_are_dealt_before_a_key(race):
    tab = race("aaaaaz")
    tab.now += 4415
    tab.type("z")
    assert typed(tab) == "z"


def test_grey_letters_count_towards_overflow_and_an_unplayed_word_scores_nothing(race):
    tab = race("cat")
    tab.type("cat")
    tab.now += 102_549
    tab.act("enter")
    assert (tab.ended, tab.board["score"]) == (True, 102)


def test_next_letter_jumps_the_timer_and_keeps_the_milliseconds(race):
    tab = race("", 1000)
    tab.act("pull")
    assert (len(listed(tab)), tab.game.time, tab.board["score"]) == (6, 4415, 4)
    tab.wait(584)
    assert tab.board["timer"] == 4
    tab.wait(1)
    assert tab.board["timer"] == 5


def test_calling_the_33rd_letter_ends_the_game(race):
    tab = race("", 101_000)
    tab.act("pull")
    assert (tab.ended, tab.board["score"]) == (True, 102)


def test_a_word_leaves_the_list_which_refills_to_five_as_scheduled(race):
    tab = race("cxatybde")
    spell(tab, "cat")
    assert (listed(tab), typed(tab)) == ("xybde", "")
    assert (tab.game.time, tab.board["score"]) == (4415 + 4345 + 4277, 40 + 13)


@pytest.mark.parametrize(
    ("length", "points"),
    [(2, 0), (3, 40), (4, 65), (5, 100), (6, 160), (7, 240), (8, 350), (9, 500), (12, 950)],
)
def test_words_score_by_length(length, points):
    assert word_points("a" * length) == points


def test_premiums_go_to_seven_letters_only():
    extras = {letter: word_points(f"aa{letter}") - 40 for letter in "abcdefghijklmnopqrstuvwxyz"}
    premiums = {letter: extra for letter, extra in extras.items() if extra}
    assert premiums == {"f": 40, "v": 40, "w": 40, "j": 80, "q": 80, "x": 80, "z": 80}


def test_a_rejected_word_is_promised_no_points(race):
    tab = race("jazz")
    tab.type("zja")
    tab.act("enter")
    assert tab.board["preview"] == 0
    tab.type("z")
    assert tab.board["preview"] == 65 + 3 * 80


def test_premiums_count_per_occurrence_and_show_in_the_preview(race):
    tab = race("jazz")
    tab.type("jazz")
    assert tab.board["preview"] == 65 + 3 * 80
    tab.act("space")
    assert tab.board["score"] - tab.board["timer"] == 305


def test_a_rejected_word_costs_nothing_stays_editable_and_is_listed(race):
    tab = race("cat")
    spell(tab, "tca")
    assert (typed(tab), tab.board["score"], cue_kinds(tab)) == ("tca", 0, ["miss"])
    assert tab.ask("report")["misses"] == ["tca"]


def test_entering_a_rejected_word_again_lists_it_once(race):
    tab = race("cat")
    spell(tab, "tca")
    tab.act("enter")
    assert (cue_kinds(tab), tab.ask("report")["misses"]) == (["miss"], ["tca"])


def test_the_fuse_burns_through_each_step_and_the_page_is_woken_for_each(race):
    tab = race("cat")
    tab.wait(0)
    size, seen = len(tab.board["tiles"]), []
    while len(tab.board["tiles"]) == size:
        seen.append(tab.board["fuse"])
        tab.wait(tab.reply["wake"])
    assert (sorted(set(seen)), tab.board["fuse"]) == (list(range(1, 9)), 1)
    assert len(seen) <= 8 + 5


def test_two_letters_are_refused_and_not_listed(race):
    tab = race("cat")
    spell(tab, "at")
    assert (typed(tab), cue_kinds(tab)) == ("at", ["refuse"])
    assert tab.ask("report")["misses"] == []


def test_a_repeated_word_scores_in_full(race):
    tab = race("catcat")
    spell(tab, "cat")
    spell(tab, "cat")
    assert tab.board["recent"] == [{"word": "cat", "points": 40}] * 2


@pytest.mark.parametrize("word", ["fibre", "fiber", "inbox", "admins", "walked", "cats"])
def test_dialects_new_words_and_inflections_are_accepted(race, word):
    tab = race(word, 4415)
    spell(tab, word)
    assert tab.board["recent"][0]["word"] == word


@pytest.mark.parametrize(
    ("time", "bonuses", "deletes"), [(59_999, 0, 0), (60_000, 1, 0), (89_999, 1, 0), (90_000, 1, 1)]
)
def test_the_first_credits_come_at_60_and_90_seconds(race, time, bonuses, deletes):
    tab = race("", time)
    assert (tab.board["bonuses"], tab.board["deletes"]) == (bonuses, deletes)


def test_credits_crossed_by_jumps_pile_up_every_60_seconds(race):
    tab = race("too" * 60)
    while (timer := tab.board["timer"]) < 215:
        assert tab.board["bonuses"] == sum(timer >= due for due in (60, 120, 180))
        assert tab.board["deletes"] == sum(timer >= due for due in (90, 150, 210))
        spell(tab, "too")
    assert (tab.board["bonuses"], tab.board["deletes"]) == (3, 3)


def test_a_bonus_letter_is_typed_at_the_cursor_and_earns_its_premium(race):
    tab = race("ap", 60_000)
    tab.type("ap")
    tab.act("home")
    tab.act("bonus", "z")
    assert (typed(tab), listed(tab)[-1], tab.board["bonuses"]) == ("zap", "z", 0)
    tab.act("enter")
    assert tab.board["recent"] == [{"word": "zap", "points": 120}]


def test_an_erased_bonus_letter_stays_in_the_list(race):
    tab = race("", 60_000)
    tab.act("arm-bonus")
    tab.type("q")
    tab.act("backspace")
    assert (typed(tab), listed(tab)[-1]) == ("", "q")


def test_a_bonus_letter_shifts_neither_the_sequence_nor_its_schedule():
    plain, helped = started("#/race/9"), started("#/race/9")
    helped.wait(60_000)
    helped.act("bonus", "q")
    helped.wait(30_000)
    plain.wait(90_000)
    assert listed(helped) == listed(plain)[:20] + "q" + listed(plain)[20:]
    assert helped.game.next_arrival == plain.game.next_arrival


@pytest.mark.parametrize(("time", "kept"), [(0, 0), (101_000, 1)])
def test_a_bonus_letter_needs_a_credit_and_room(race, time, kept):
    tab = race("", time)
    tab.act("bonus", "q")
    assert (cue_kinds(tab), "q" in listed(tab), tab.board["bonuses"]) == (["refuse"], False, kept)


def test_an_unavailable_letter_is_nudged_and_spends_no_credit(race):
    tab = race("", 60_000)
    tab.type("q")
    assert (cue_kinds(tab), typed(tab), tab.board["bonuses"]) == (["refuse"], "", 1)


@pytest.mark.parametrize(
    "route",
    [
        [("delete-tile", 1)],
        [("arm-delete",), ("letter", "b")],
        [("arm-delete",), ("tile", 1)],
        [("pointer-right",), ("delete-pointed",)],
    ],
)
def test_each_route_deletes_a_letter_for_one_credit(race, route):
    tab = race("abc", 90_000)
    for step in route:
        tab.act(*step)
    assert (listed(tab)[:3], tab.board["deletes"]) == ("aco", 0)


def test_deleting_needs_a_credit(race):
    tab = race("abc", 89_999)
    tab.act("delete-tile", 0)
    assert (cue_kinds(tab), listed(tab)[0]) == (["refuse"], "a")


def test_deleting_a_grey_letter_is_refused_at_no_cost(race):
    tab = race("abc", 90_000)
    tab.type("a")
    tab.act("delete-tile", 0)
    assert (cue_kinds(tab), listed(tab)[0], tab.board["deletes"]) == (["refuse"], "a", 1)


def test_deleting_below_five_refills_and_jumps(race):
    tab = race("too" * 30)
    while not tab.board["deletes"]:
        spell(tab, "too")
    before = tab.board["timer"]
    tab.act("delete-pointed")
    assert (len(listed(tab)), tab.board["timer"] > before) == (5, True)


@pytest.mark.parametrize(("opening", "stuck"), [("qqjjx", True), ("qqcat", False)])
def test_only_a_dead_opening_points_to_next_letter(race, opening, stuck):
    tab = race(opening)
    assert (listed(tab), tab.board["stuck"]) == (opening, stuck)
    tab.act("pull")
    assert not tab.board["stuck"]


def test_letters_come_as_often_as_the_dictionary_holds_them():
    written = Counter((WORDLISTS / "accepted.txt").read_text().replace("\n", ""))
    drawn = Counter(islice(sequence(1, DICTIONARY), 50_000))
    for letter, times in written.items():
        assert drawn[letter] / 50_000 == pytest.approx(times / written.total(), abs=0.005)


def test_the_report_accounts_for_the_whole_game(race):
    tab = race("jazzcat", 9000)
    spell(tab, "tca")
    tab.act("clear")
    spell(tab, "jazz")
    spell(tab, "cat")
    tab.wait(999_000)
    report = tab.ask("report")
    lines = {line["label"]: line["value"] for part in report["sections"] for line in part["lines"]}
    timer = tab.board["timer"]
    expected = {
        "Sequence": "1",
        "From the Timer": str(timer),
        "From word lengths": "105",
        "From letter premiums": "240",
        "Total": str(timer + 345),
        "Accuracy": "67%",
        "Best word": "JAZZ (305)",
        "3 letters": "1",
        "4 letters": "1",
        "Dealt": "39",
        "Used in words": "7",
        "Bonus Letters earned": str(timer // 60),
        "Delete Letters used": "0",
    }
    assert {label: lines[label] for label in expected} == expected
    assert pick(report["words"], "word", "points") == [("jazz", 305), ("cat", 40)]
    assert report["misses"] == ["tca"]


def test_the_report_does_not_count_a_called_letter_that_overflowed():
    tab = started("#/race/1")
    for _ in range(28):
        tab.act("pull")
    assert tab.ended
    sections = dict(pick(tab.ask("report")["sections"], "title", "lines"))
    letters = dict(pick(sections["Letters"], "label", "value"))
    assert (letters["Dealt"], letters["Called early"]) == ("32", "27")
