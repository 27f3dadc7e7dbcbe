"""Editing a WordRace word, and moving the Delete Letter pointer."""

import pytest

from tests.engine.driver import Tab
from tests.engine.scenes import cue_kinds, listed, typed
from tests.engine.words import best_words


def perform(tab, steps):
    for step in steps.split():
        tab.act(*step.split("="))


@pytest.mark.parametrize(
    ("steps", "shown"),
    [
        ("left", "ab|c"),
        ("right", "abc|"),
        ("home", "|abc"),
        ("home left", "|abc"),
        ("home right", "a|bc"),
        ("home end", "abc|"),
        ("left letter=d", "abd|c"),
        ("left backspace", "a|c"),
        ("home backspace", "|abc"),
        ("home delete", "|bc"),
        ("delete", "abc|"),
        ("left clear", "|"),
        ("home tile=4", "e|abc"),
        ("erase=0", "bc|"),
        ("home right erase=2", "a|b"),
        ("cursor=1", "a|bc"),
        ("cursor=20", "abc|"),
    ],
)
def test_editing_moves_letters_and_the_cursor(race, steps, shown):
    tab = race("abcde")
    tab.type("abc")
    perform(tab, steps)
    word, cursor = typed(tab), tab.board["cursor"]
    assert f"{word[:cursor]}|{word[cursor:]}" == shown
    assert listed(tab) == "abcde"


def test_typing_takes_the_oldest_free_copy_and_clicking_takes_that_tile(race):
    tab = race("ababa")
    perform(tab, "tile=2 letter=a letter=a")
    assert [tile["id"] for tile in tab.board["work"]] == [2, 0, 4]


@pytest.mark.parametrize("again", ["letter=a", "tile=0"])
def test_a_letter_in_use_cannot_be_used_twice(race, again):
    tab = race("abcde")
    perform(tab, f"letter=a {again}")
    assert (typed(tab), cue_kinds(tab)) == ("a", ["refuse"])


def test_the_very_tiles_clicked_leave_the_list_also_after_a_reload(race):
    tab = race("axcat")
    perform(tab, "tile=2 tile=3 tile=4 enter")
    assert listed(tab) == "axooo"
    tab.open("#/race/1")
    tab.act("space")
    assert listed(tab) == "axooo"


def test_an_arrival_leaves_the_word_and_cursor_alone(race):
    tab = race("abcde")
    perform(tab, "letter=a letter=b left")
    tab.wait(5000)
    assert (typed(tab), tab.board["cursor"]) == ("ab", 1)


@pytest.mark.parametrize(
    ("steps", "pointer"),
    [
        ("pointer-left", 0),
        ("pointer-right pointer-right pointer-left", 1),
        ("pointer-end", 4),
        ("pointer-end pointer-right", 4),
        ("pointer-end pointer-home", 0),
    ],
)
def test_the_pointer_moves_within_the_list(race, steps, pointer):
    tab = race("abcde")
    perform(tab, steps)
    assert tab.board["pointer"] == pointer


def test_the_pointer_follows_a_shrinking_list(race):
    tab = race("cat", 30_000)
    perform(tab, "pointer-end letter=c letter=a letter=t enter")
    assert tab.board["pointer"] == len(listed(tab)) - 1


@pytest.mark.parametrize("arm", ["arm-bonus", "arm-delete"])
@pytest.mark.parametrize("cancel", ["clear", "backspace"])
def test_cancelling_a_credit_keeps_it_and_the_word(race, arm, cancel):
    tab = race("abcde", 90_000)
    perform(tab, f"letter=a {arm} {cancel} letter=b")
    assert (typed(tab), tab.board["bonuses"], tab.board["deletes"]) == ("ab", 1, 1)


def test_the_first_game_introduces_each_button_when_it_first_matters(race):
    tab = race("catdo")
    assert tab.board["beckons"] == ""
    tab.type("cat")
    tab.act("enter")
    for tool, action, value, wait in [
        ("next", "pull", "", 50_000),
        ("bonus", "bonus", "z", 30_000),
        ("delete", "delete-pointed", "", 0),
    ]:
        assert (tab.board["beckons"], tool.title() in tab.board["coaching"]) == (tool, True)
        tab.act(action, value)
        assert tab.board["beckons"] == ""
        tab.wait(wait)


def running_race():
    tab = Tab()
    tab.open("#/race/1")
    tab.act("space")
    return tab


def test_sort_orders_what_is_there_and_later_letters_go_to_the_end():
    tab = running_race()
    perform(tab, "pull pull pull")
    arrived = listed(tab)
    tab.type(arrived[:2])
    perform(tab, "sort pull pull")
    assert listed(tab) == "".join(sorted(arrived)) + tab.game.letters[-2:] != tab.game.letters
    assert typed(tab) == arrived[:2]
    tab.act("read-letters")
    assert tab.cues[0]["spoken"].endswith(f"{' '.join(listed(tab)[-2:].upper())}.")
    tab.act("sort")
    assert listed(tab) == "".join(sorted(tab.game.letters))


def test_the_pointer_deletes_the_letter_that_it_is_seen_under():
    tab = running_race()
    perform(tab, "pull " * 26 + "sort pointer-end")
    shown = listed(tab)
    assert shown[-1] != tab.game.letters[-1]
    tab.act("delete-pointed")
    assert listed(tab) == shown[:-1]


def test_sorting_changes_no_move():
    def moves(between):
        tab = running_race()
        for _ in range(4):
            while len(tab.game.tiles) < 20:
                tab.act("pull")
            for letter in best_words(tab.game.letters)[0].word:
                perform(tab, f"{between} letter={letter}")
            tab.act("enter")
        assert len(tab.game.words) == 4
        return tab.game.moves

    assert moves("sort") == moves("")


@pytest.mark.parametrize("between", ["pull", "pull pull", "left", "sort", "pause space"])
def test_enter_again_on_a_rejected_word_is_not_another_misspelling(between):
    tab = running_race()
    word = listed(tab)
    tab.type(word)
    perform(tab, f"enter {between} enter")
    assert (tab.game.misses, cue_kinds(tab)) == ([word], ["miss"])
    perform(tab, "end backspace enter")
    assert tab.game.misses == [word, word[:-1]]
