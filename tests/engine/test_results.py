"""What a result says, and what is shared of it."""

import re
from dataclasses import replace

import pytest

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import (
    VETERAN,
    after_bot_game,
    guess,
    home,
    run_out,
    solve,
    started,
    storm_with,
)
from wordarcade.games import KINDS

every_kind = pytest.mark.parametrize("kind", KINDS)


def finish(tab, link, words):
    tab.open(link)
    solve(tab, words)
    return run_out(tab)


def said(tab):
    result = tab.ask("result")
    return result["verdict"], result["mood"]


def test_a_result_is_judged_against_earlier_games_only():
    tab, results = Tab(), {}
    for number, words in enumerate((9, 4, 14, 20), 1):
        ref = finish(tab, f"#/storm/{number}", words)
        results[ref] = tab.ask("result")
    assert [one["mood"] for one in results.values()] == ["plain", "plain", "best", "best"]
    for later, (ref, first_seen) in enumerate(reversed(results.items())):
        tab.open(f"#/game/{ref}")
        assert tab.ask("result") == first_seen | {"isLatest": not later}


def test_only_a_game_without_a_word_or_behind_a_rival_is_a_loss():
    tab = Tab()
    finish(tab, "#/storm/1", 24)
    assert said(tab) == ("You won!", "win")
    finish(tab, "#/storm/2", 3)
    assert said(tab) == ("3 words solved", "plain")
    link, score = tab.ask("share")["link"], tab.board["score"]
    finish(tab, "#/storm/3", 0)
    assert said(tab) == ("No words this time", "loss")
    for words, verdict, mood in (
        (1, "Behind by {}", "loss"),
        (3, "A dead heat", "plain"),
        (4, "Ahead by {}!", "win"),
    ):
        finish(friend := Tab(), link, words)
        assert said(friend) == (verdict.format(abs(friend.board["score"] - score)), mood)


def test_the_best_moment_of_each_game(race):
    tab = storm_with("frost1", "paper1", "crane1")
    for word in ("frond", "froze", "frost", "pager", "paper"):
        guess(tab, word)
    run_out(tab)
    assert tab.ask("result")["highlight"] == {
        "word": "paper",
        "note": "Your quickest word, in 2 turns",
    }
    assert tab.ask("result")["share"]["text"].splitlines()[2].startswith("⚪️🟤⭐⚪️⭐❌")

    tab = started("#/timed/1")
    for slot in range(11):
        tab.wait({0: 100, 9: 1500}.get(slot, 4000))
        solve(tab)
    run_out(tab)
    note = "2 blanks filled in 1.5 seconds"
    assert tab.ask("result")["highlight"] == {"word": tab.game.puzzles[9].answer, "note": note}

    tab = race("jazzcat", waited=10_000)
    for word in ("cat", "jazz"):
        tab.type(word)
        tab.act("enter")
        assert [cue["size"] for cue in tab.cues if cue["kind"] == "word"] == [len(word)]
    run_out(tab)
    result = tab.ask("result")
    assert result["highlight"] == {"word": "jazz", "note": "Your best word, for 305 points"}
    assert result["share"]["text"].endswith("\n🟣⚪️⚪️⚪️⚪️🏁") and tab.board["timer"] == 123


def test_the_board_climbs_the_ladder_as_the_score_does():
    tab, steps = started("#/storm/1"), []
    while not tab.ended:
        climb = tab.board["climb"]
        assert climb["rank"]["least"] <= tab.board["score"]
        assert climb["next"] is None or tab.board["score"] < climb["next"]["least"]
        steps.append(climb["rank"]["step"])
        solve(tab)
    assert (steps[0], steps[-1], tab.board["climb"]["next"]) == (0, 6, None)
    assert tab.cues[-1]["spoken"].endswith("Rank: Hurricane.")


@every_kind
def test_a_share_fills_at_most_six_lines_and_spoils_nothing(kind):
    tab, record = after_bot_game(kind)
    tab.bridge.session.current.record = replace(record, pauses=2, attempt=3)
    short = tab.ask("result")["share"]
    for shared in (short, tab.ask("share")):
        title, score, *picture = shared["text"].splitlines()
        assert title.startswith(f"{record.spec.title} No. 7")
        rank = f"{record.rank.symbol} {record.rank.name}"
        assert score == f"{rank} · {record.score:,} points · Attempt 3 · 2 pauses"
        assert 1 <= len(picture) <= 3 and not re.search(r"\w|🟩|🟨", "".join(picture))
    assert len(short["link"]) <= 20
    assert started(short["link"], lengths=5, typeAll=True).game.setup == record.setup


def test_the_days_share_holds_the_first_go_at_each_finished_daily():
    tab, lines = Tab(today="2027-01-01"), {}
    play(tab, "#/daily/storm")
    tab.today = "2027-01-02"
    with pytest.raises(RefusalError, match="Finish one of that day's dailies"):
        tab.ask("share_day", day=tab.today)
    for kind in reversed(KINDS):
        ref = play(tab, f"#/daily/{kind}")
        result = tab.ask("result")
        assert result["dayIsDone"] == (kind == KINDS[0])
        title, lines[kind] = result["share"]["text"].splitlines()[:2]
        lines[kind] = f"{title.removesuffix(' daily, 2 Jan 2027')}: {lines[kind]}"
        tab.ask("race_own", ref=ref, stamp=tab.stamp())
        run_out(tab)
    assert tab.ask("share_day", day=tab.today)["text"].splitlines() == [
        "Word Arcade, 2 Jan 2027",
        *(lines[kind] for kind in KINDS),
        "📅 2-day streak",
    ]


@every_kind
@pytest.mark.parametrize("how", ["race_own", "try_from"])
def test_every_link_to_another_go_at_a_daily_counts_as_that_daily(kind, how):
    tab = Tab(dict(VETERAN))
    ref = play(tab, f"#/daily/{kind}")
    position = {"move": 1, "time": 0} if how == "try_from" else {}
    address = tab.ask(how, ref=ref, stamp=tab.stamp(), **position)
    run_out(tab)
    tab.open(f"#/game/{tab.board['ref']}")
    links = [tab.board["link"], tab.ask("result")["share"]["link"], tab.ask("share")["link"]]
    for link in links + [address] * (how == "race_own"):
        friend = started(link)
        run_out(friend)
        assert friend.ask("result")["rated"]
        states = {daily["kind"]: daily["state"] for daily in home(friend)["dailies"]}
        assert (states[kind], home(friend)["streak"]) == ("done", 1)
