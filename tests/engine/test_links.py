"""Game numbers as people type them, and the addresses of numbered games."""

import pytest

from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import new_game, started


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,000", 1000), ("1 000", 1000), ("1\u202f000", 1000), (" 42 ", 42), ("1,000,000", 10**6)],
)
def test_numbers_are_read_as_people_mean_them(text, number):
    assert Tab().ask("read_number", text=text) == number


@pytest.mark.parametrize("text", ["0", "1000001", "abc", "", "-5", "1.5", "1,00", "1e3", "²"])
def test_a_bad_number_names_the_range_and_leaves_the_game_open(text):
    tab = started("#/race/1")
    with pytest.raises(RefusalError, match="1 to 1,000,000"):
        tab.ask("read_number", text=text)
    assert (tab.board["number"], tab.board["phase"]) == (1, "running")


@pytest.mark.parametrize(("chance", "number"), [(0, 1), (1 - 2**-53, 1_000_000)])
def test_a_random_game_has_a_number_in_range(chance, number):
    tab = Tab()
    new_game(tab, "race", chance=chance)
    assert tab.board["number"] == number


def test_a_plain_link_uses_the_players_options():
    assert started("#/storm/1", lengths=5, typeAll=True).board["entry"] == "_______"


@pytest.mark.parametrize("ending", ["", ".", ")."])
def test_a_link_carries_its_options_and_leaves_the_friends_alone(ending):
    sender = started("#/storm/8", lengths=4, levels=5, typeAll=True, forgiving=True)
    friend = started(sender.board["link"] + ending, lengths=1)
    assert (friend.game.setup, friend.game.dealt) == (sender.game.setup, sender.game.dealt)
    assert (friend.options["lengths"], friend.options["typeAll"]) == (1, False)


def test_a_link_with_other_options_is_another_game():
    tab = started("#/storm/8")
    tab.act("hint")
    tab.open("#/storm/8?lengths=5")
    assert tab.board["turnsLeft"] == 24


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/race/", "whole number"),
        ("#/race/0", "no game 0"),
        ("#/race/" + "9" * 5000, "whole number"),
        ("#/chess/1", "no game"),
        ("#/storm/1?levels=6", "levels"),
        ("#/game/race.1:gone", "not stored"),
        ("#/daily/race/2026-02-30", "real date"),
        ("#/daily/race/2027-01-03", "not out yet"),
        ("#/daily/race/2025-12-31", "begin on"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_names_its_fault(link, cause):
    with pytest.raises(RefusalError, match=cause):
        Tab().open(link)
