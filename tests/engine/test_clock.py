"""Starting, pausing, the relaxed clock and the buzzer."""

import pytest

from tests.engine.driver import Tab
from tests.engine.scenes import run_out, started

clocked = pytest.mark.parametrize("kind", ["race", "timed"])


def shows_letters(tab):
    return any(tab.board.get(field) for field in ("tiles", "work", "pattern", "entry"))


@clocked
def test_a_clocked_game_waits_covered_until_space(kind):
    tab = Tab()
    tab.open(f"#/{kind}/1")
    tab.wait(60_000)
    tab.type("e")
    assert (tab.board["phase"], shows_letters(tab), tab.game.time) == ("ready", False, 0)
    tab.act("space")
    tab.wait(250)
    assert (shows_letters(tab), tab.game.time) == (True, 250)


@clocked
@pytest.mark.parametrize("pause", ["pause", "toggle-pause"])
def test_two_hidden_minutes_cost_nothing(kind, pause):
    tab = started(f"#/{kind}/1")
    tab.now += 1500
    tab.act(pause)
    tab.wait(120_000)
    assert (shows_letters(tab), "wake" in tab.reply) == (False, False)
    for action in ("pause", "pull", "skip"):
        tab.act(action)
    assert (tab.board["phase"], tab.game.moves) == ("paused", [])
    tab.act("toggle-pause")
    assert tab.game.time == 1500
    run_out(tab)
    assert tab.ask("result")["player"]["remarks"] == ["1 pause"]


@clocked
def test_reading_aloud_tells_no_covered_letter(kind):
    tab = started(f"#/{kind}/1")
    tab.act("pause")
    for action in ("read-letters", "read-word"):
        tab.act(action)
        assert tab.cues[0]["spoken"].startswith("Covered. Score 0.")


@clocked
def test_a_final_time_never_moves(kind):
    tab = started(f"#/{kind}/1")
    run_out(tab)
    board, storage = tab.board, dict(tab.storage)
    tab.act("pause")
    tab.wait(120_000)
    tab.act("toggle-pause")
    assert (tab.board, tab.storage, "wake" in tab.reply) == (board, storage, False)


@clocked
def test_a_relaxed_clock_runs_ten_times_slower_and_is_unrated(kind):
    tab = started(f"#/{kind}/1", slow=10)
    tab.wait(44_150)
    assert tab.game.time == 4415
    tab.choose(slow=1)
    tab.wait(10)
    assert tab.game.time == 4416
    run_out(tab)
    result = tab.ask("result")
    assert (result["rated"], result["player"]["remarks"]) == (False, ["Clock 10 times slower"])


@pytest.mark.parametrize("slow", [1, 3])
def test_the_page_is_woken_for_each_second_and_each_letter(slow):
    tab, woken = started("#/race/1", slow=slow), []
    tab.wait(0)
    while tab.game.time < 5000:
        tab.wait(tab.reply["wake"])
        woken.append(tab.game.time)
    fuse_steps = [552, 1104, 1656, 2208, 2760, 3312, 3864, 4959]
    assert woken == sorted([1000, 2000, 3000, 4000, 4415, 5000, *fuse_steps])


def test_keys_are_ignored_for_700_ms_after_the_buzzer():
    tab = started("#/timed/1")
    tab.wait(90_000)
    tab.now += 699
    assert tab.act("space") is None
    tab.now += 1
    assert tab.act("space") == "#/timed/500001"
    assert (tab.board["number"], tab.board["phase"]) == (500_001, "running")


@clocked
def test_a_closed_page_resumes_paused_at_the_moment_it_closed(kind):
    tab = started(f"#/{kind}/1")
    tab.wait(5000)
    tab.storage["left"] = f"{tab.board['ref']} 5400"
    later = Tab(tab.storage)
    later.open(f"#/{kind}/1")
    assert (later.board["phase"], later.game.time, shows_letters(later)) == ("paused", 5400, False)
    run_out(later)
    assert later.ask("result")["player"]["remarks"] == ["1 pause"]


def test_another_request_does_not_put_off_the_saving_of_typed_letters():
    tab = started("#/storm/1")
    tab.act("skip")
    tab.type("e")
    due = tab.reply["wake"]
    tab.now += 10
    tab.ask("foresee")
    assert tab.reply["wake"] == due - 10
    tab.wait(due - 10)
    assert "writes" in tab.reply
    assert "wake" not in tab.reply
