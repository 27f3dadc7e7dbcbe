"""Replaying a finished game, and playing on from the middle of one."""

import pytest

from tests.engine.driver import RefusalError
from tests.engine.scenes import after_bot_game, guess, home, run_out, started
from wordarcade.games import KINDS

every_kind = pytest.mark.parametrize("kind", KINDS)


def frames_of(tab, ref):
    last = tab.ask("replay", ref=ref, frame=0)["last"]
    return [tab.ask("replay", ref=ref, frame=frame) for frame in range(last + 1)]


@every_kind
def test_a_replay_runs_from_the_opening_to_the_final_board(kind):
    tab, record = after_bot_game(kind)
    frames = frames_of(tab, record.ref)
    assert frames[0]["view"].items() <= started(f"#/{kind}/7").board.items()
    assert frames[-1]["view"].items() <= tab.board.items()
    scores = [frame["score"] for frame in frames]
    assert (scores, scores[-1]) == (sorted(scores), record.score)
    assert (frames[0]["caption"], frames[-1]["caption"]) == ("The start", "Game over")
    for wanted, found in [(10**6, -1), (7, 7), (-3, 0)]:
        assert tab.ask("replay", ref=record.ref, frame=wanted) == frames[found]


def test_a_word_is_shown_typed_and_then_played_and_steps_go_by_move():
    tab = started("#/storm/1")
    guess(tab, "crane")
    frames = frames_of(tab, run_out(tab))
    assert (frames[1]["view"]["entry"], frames[1]["view"]["rows"]) == ("crane", [])
    assert (frames[2]["caption"], frames[3]["caption"]) == ("Played CRANE", "Skipped")
    assert (frames[0]["forward"], frames[2]["back"], frames[2]["forward"]) == (2, 0, 3)


def test_a_replay_takes_as_long_as_the_game_did_less_its_jumps():
    tab = started("#/race/1")
    tab.wait(415)
    tab.act("pull")
    frames = frames_of(tab, run_out(tab))
    assert sum(frame["hold"] for frame in frames) == 102_549 - 4000
    assert {frame["view"]["timer"] for frame in frames} == {0, *range(4, 103)}


@every_kind
@pytest.mark.parametrize("kept", [0, 5])
def test_try_from_here_plays_on_unrated_and_survives_a_reload(kind, kept):
    tab, record = after_bot_game(kind)
    moves, original = record.move_list(), tab.storage[f"game:{record.ref}"]
    time = moves[kept].time if kept else 0
    address = tab.ask("try_from", ref=record.ref, move=kept, time=time, stamp=tab.stamp())
    tab = started(address, tab.storage)
    assert (tab.game.moves, tab.game.time, tab.board["practice"]) == (moves[:kept], time, True)
    run_out(tab)
    assert (tab.ask("result")["rated"], home(tab)["played"]) == (False, 2)
    assert tab.storage[f"game:{record.ref}"] == original


def try_from_the_start(tab, record):
    return tab.ask("try_from", ref=record.ref, move=0, time=0, stamp=tab.stamp())


@pytest.mark.parametrize(("kind", "move"), [("race", "pull"), ("timed", "skip")])
def test_try_from_here_holds_the_clock_until_a_move(kind, move):
    tab, record = after_bot_game(kind)
    try_from_the_start(tab, record)
    for phase in ("running", "paused", "running"):
        tab.wait(200_000)
        assert (tab.board["phase"], tab.game.time) == (phase, 0)
        tab.act("toggle-pause")
    tab.act("toggle-pause")
    assert "clock waits" in tab.board["coaching"]
    tab.act(move)
    moved_at = tab.game.time
    tab.wait(1500)
    assert tab.game.time == moved_at + 1500


@every_kind
@pytest.mark.parametrize("moves", [0, 1])
def test_a_position_that_was_only_looked_at_leaves_no_unfinished_game(kind, moves):
    tab, record = after_bot_game(kind)
    try_from_the_start(tab, record)
    for _ in range(moves):
        tab.act("pull" if kind == "race" else "skip")
    tab.ask("leave", how="keep")
    assert len(home(tab)["unfinished"]) == moves


@every_kind
@pytest.mark.parametrize("moves", [0, 1])
def test_whether_a_position_was_played_on_is_known_to_every_tab(kind, moves):
    tab, record = after_bot_game(kind)
    tab.choose(promptSave=True)
    address = tab.ask(
        "try_from", ref=record.ref, move=3, time=record.move_list()[3].time, stamp=tab.stamp()
    )
    other = started(address, tab.storage)
    for _ in range(moves):
        other.act("pull" if kind == "race" else "skip")
    assert other.ask("leave", how="exit") == (None if moves else "#/")
    other.ask("leave", how="keep")
    tab.ask("leave", how="keep")
    assert len(home(tab)["unfinished"]) == moves


def test_a_position_that_was_played_on_resumes_with_its_clock_running():
    tab, record = after_bot_game("timed")
    address = try_from_the_start(tab, record)
    tab.act("skip")
    tab = started(address, tab.storage)
    tab.wait(1500)
    assert tab.game.time == 1500


@every_kind
def test_there_is_no_playing_on_from_the_end(kind):
    tab, record = after_bot_game(kind)
    with pytest.raises(RefusalError, match="already over"):
        tab.ask("try_from", ref=record.ref, move=999, time=record.time, stamp=tab.stamp())


def test_a_timed_replay_ends_on_a_whole_word():
    tab, record = after_bot_game("timed")
    assert tab.ask("replay", ref=record.ref, frame=10**6)["view"]["entry"].isalpha()
