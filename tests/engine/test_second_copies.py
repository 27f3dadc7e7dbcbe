"""One game in two places at once: two tabs, two attempts, two devices, or a friend's link."""

import json

import pytest

from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.scenes import home, keys_of, restore, run_out, solve, started
from wordarcade.records.record import decode_record, encode_record


def saved_moves(tab):
    [key] = keys_of(tab, "save:")
    return decode_record(tab.storage[key]).move_list()


@pytest.mark.parametrize("kind", ["race", "storm", "timed"])
@pytest.mark.parametrize("stir", ["play", "save"])
def test_a_stale_tab_never_takes_a_save_back(kind, stir):
    stale = Tab()
    play(stale, f"#/{kind}/42", turns=2)
    stale.act("pause")
    further = Tab(stale.storage)
    play(further, f"#/{kind}/42", turns=6)
    further.ask("leave", how="keep")
    moves = saved_moves(further)

    if stir == "save":
        stale.ask("leave", how="save")
    else:
        stale.act("skip" if kind == "storm" else "space")
        assert stale.game.moves == moves
        assert "gone on in another tab" in stale.notices[0]
    assert saved_moves(stale) == moves


@pytest.mark.parametrize("saving", [True, False])
def test_a_game_finished_in_another_tab_ends_here_at_the_next_move(saving):
    tab = started("#/storm/42")
    tab.act("hint")
    other = started("#/storm/42", tab.storage)
    tab.choose(save=saving)
    run_out(other)
    solve(tab)
    assert (tab.board["phase"], tab.board["score"]) == ("buzzer", 0)
    assert "That result stands" in tab.notices[0]
    assert keys_of(tab, "save:") == []


def test_a_daily_finished_on_another_device_opens_on_that_result():
    here, there = started("#/daily/storm"), Tab()
    solve(here)
    ref = play(there, "#/daily/storm")
    restore(here, there.ask("backup"))
    here.open("#/daily/storm")
    assert (here.board["ref"], here.board["phase"]) == (ref, "over")


def test_a_first_attempt_is_not_rated_once_a_second_copy_has_shown_the_answers():
    tab = started("#/storm/42")
    other = started("#/storm/42", tab.storage)
    tab.act("hint")
    first = tab.board["ref"]
    other.act("skip")
    other.ask("leave", how="drop")
    tab.open(f"#/game/{first}")
    run_out(tab)
    result = tab.ask("result")
    assert (result["rated"], result["player"]["remarks"]) == (False, ["Attempt 2"])


def test_a_friends_daily_joins_the_one_already_begun():
    friend = Tab()
    play(friend, "#/daily/storm")
    tab = started("#/daily/storm")
    solve(tab, 3)
    ref = tab.board["ref"]
    tab.open(friend.ask("share")["link"])
    assert (tab.board["ref"], len(tab.board["rows"])) == (ref, 3)
    run_out(tab)
    result = tab.ask("result")
    assert (result["rated"], result["rival"]["score"]) == (True, friend.board["score"])


def test_a_restore_says_when_a_game_ended_differently_elsewhere():
    here = started("#/storm/42")
    solve(here)
    there = started("#/storm/42", dict(here.storage))
    solve(there, 5)
    run_out(there)
    run_out(here)
    before = dict(here.storage)
    assert "another version of 1 game" in restore(here, there.ask("backup"))
    assert here.storage == before


def test_a_second_race_against_a_ghost_survives_a_reload_before_it_begins():
    tab = Tab()
    ref = play(tab, "#/timed/42")
    tab.ask("race_own", ref=ref, stamp=tab.stamp())
    tab.act("space")
    run_out(tab)
    address = tab.ask("race_own", ref=ref, stamp=tab.stamp())
    reloaded = Tab(tab.storage)
    reloaded.open(address)
    assert reloaded.board["phase"] == "ready"


def test_a_daily_whose_replay_was_cleared_says_so_and_keeps_its_result():
    tab = Tab()
    key = "game:" + play(tab, "#/daily/storm")
    record = decode_record(tab.storage[key])
    tab.storage[key] = encode_record(record.without_replay())
    tab.open("#/daily/storm")
    assert "cleared its replay" in tab.notices[0]
    assert home(tab)["dailies"][1]["score"] == record.score


def test_resuming_a_game_leaves_the_unfinished_list_in_its_order():
    tab = Tab()
    refs = [play(tab, f"#/{kind}/7", turns=2) for kind in ("race", "timed", "storm")]
    tab.wait(5000)
    play(tab, "#/race/7", turns=1)
    tab.ask("leave", how="keep")
    assert [game["ref"] for game in home(tab)["unfinished"]] == refs[::-1]
    assert [game["folded"] for game in home(tab)["unfinished"]] == [False, True, False]


def test_a_move_needs_no_round_trip_when_its_entries_are_brought():
    tab = Tab()
    play(tab, "#/storm/5", turns=1)
    tab.ask("leave", how="keep")
    tab.open("#/storm/5")
    keys = tab.reply["bring"]

    def skip():
        brought = {key: tab.storage.get(key) for key in keys}
        request = ["act", 0, {"action": "skip", "value": "", "stamp": tab.stamp()}, brought]
        reply = json.loads(tab.bridge.handle(json.dumps(request)))
        tab.storage |= reply.get("writes", {})
        return reply

    turns = skip()["board"]["turnsLeft"]
    other = Tab(tab.storage)
    other.open("#/storm/5")
    for _ in range(3):
        other.act("skip")
    # What is brought is as fresh as what is asked for, so the other tab's moves still win.
    assert skip()["board"]["turnsLeft"] == turns - 3
