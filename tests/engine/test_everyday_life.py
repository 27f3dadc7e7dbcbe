"""Streaks, attempts and saves through midnights, flights, second tabs and changed options."""

import csv

import pytest

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import after_bot_game, home, keys_of, new_game, run_out, started
from wordarcade.games import KINDS
from wordarcade.records.challenge import encode_challenge
from wordarcade.records.links import challenge_link


def finish_daily(tab, today, day=None):
    tab.today = today
    tab.open(f"#/daily/timed/{day or today}")
    run_out(tab)


@pytest.mark.parametrize("order", [("2027-02-05", "2027-02-06"), ("2027-02-06", "2027-02-05")])
def test_a_date_lost_to_a_flight_can_be_played_on_the_next(order):
    tab = Tab()
    finish_daily(tab, "2027-02-03")
    finish_daily(tab, "2027-02-04")
    tab.today = "2027-02-06"
    assert home(tab)["missedDay"] == "2027-02-05"
    finish_daily(tab, "2027-02-06", order[0])
    assert bool(home(tab)["missedDay"]) == (order[0] == "2027-02-06")
    finish_daily(tab, "2027-02-06", order[1])
    assert tab.ask("result")["daily"]["streak"] == 4
    assert (home(tab)["streak"], home(tab)["missedDay"]) == (4, "")


def test_a_summary_made_under_the_old_streak_rule_is_replaced():
    tab = Tab()
    finish_daily(tab, "2027-01-01")
    finish_daily(tab, "2027-01-03", "2027-01-02")
    tab.storage["summary:1"] = "2 0 0 0 1 2027-01-01"
    assert (home(tab)["streak"], keys_of(tab, "summary")) == (2, ["summary:2"])


def test_a_result_left_overnight_leads_to_todays_daily():
    tab = Tab()
    finish_daily(tab, "2027-01-02")
    drawn_yesterday = tab.ask("result")["daily"]["next"]["link"]
    tab.today = "2027-01-03"
    tab.ask("follow_date", today=tab.today)
    assert tab.ask("result")["daily"]["next"]["link"] == drawn_yesterday
    assert tab.open(drawn_yesterday) == "#/daily/race/2027-01-03"


def test_a_finished_day_offers_a_new_daily_after_midnight():
    tab = Tab()
    for kind in KINDS:
        tab.open(f"#/daily/{kind}")
        run_out(tab)
    assert tab.ask("result")["daily"]["next"] is None
    tab.ask("follow_date", today="2027-01-03")
    assert tab.ask("result")["daily"]["next"]["kind"] == KINDS[0]


def test_an_old_date_picked_from_the_calendar_leads_to_more_of_that_date():
    tab = Tab()
    finish_daily(tab, "2027-01-02", "2026-06-01")
    assert tab.ask("result")["daily"]["next"]["link"] == "#/daily/race/2026-06-01"


@pytest.mark.parametrize("link", ["#/daily/race", "#/daily/race/2027-01-02"])
def test_a_wrong_date_on_the_device_is_named(link):
    with pytest.raises(RefusalError, match="device's date is 2001-03-04"):
        Tab(today="2001-03-04").open(link)


@pytest.mark.parametrize("kind", KINDS)
def test_asking_for_an_unfinished_number_resumes_it(kind):
    tab = Tab()
    ref = play(tab, f"#/{kind}/42", turns=3)
    tab.choose(lengths=5)
    new_game(tab, kind, 42, start=True)
    assert (tab.board["ref"], keys_of(tab, "save:")) == (ref, [f"save:{ref}"])
    run_out(tab)
    assert tab.ask("result")["rated"]


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("occasion", ["daily", "challenge"])
def test_asking_for_the_number_of_an_unfinished_daily_or_challenge_resumes_it(occasion, by_link):
    _, record = after_bot_game("storm")
    challenge = challenge_link("storm", encode_challenge(record, "Friend", "id"))
    tab = Tab()
    ref = play(tab, "#/daily/storm" if occasion == "daily" else challenge, turns=3)
    number = tab.board["number"]
    address = tab.open(f"#/storm/{number}") if by_link else new_game(tab, "storm", number)
    assert (address, keys_of(tab, "save:")) == (f"#/game/{ref}", [f"save:{ref}"])
    run_out(tab)
    assert tab.ask("result")["rated"]


@pytest.mark.parametrize("turns", [3, 100])
def test_a_daily_still_opens_after_a_flight_back_to_the_day_before(turns):
    tab = Tab(today="2027-01-03")
    ref = play(tab, "#/daily/storm", turns=turns)
    tab.today = "2027-01-02"
    tab.open("#/daily/storm/2027-01-03")
    assert tab.board["ref"] == ref
    with pytest.raises(RefusalError, match="not out yet"):
        tab.open("#/daily/race/2027-01-03")


def test_each_of_two_tabs_on_one_number_reloads_its_own_game():
    storage = {}
    tabs = [Tab(storage), Tab(storage)]
    for tab in tabs:
        tab.open("#/race/42")
    for tab in tabs:
        tab.act("space")
        tab.act("pull")
    for tab in tabs:
        reloaded = Tab(storage)
        reloaded.shown = tab.board["ref"]
        reloaded.open("#/race/42")
        assert reloaded.board["ref"] == tab.board["ref"]


def test_alternating_counts_a_resumed_game():
    tab = Tab()
    tab.choose(games="alternate")
    ref = play(tab, "#/storm/1", turns=2)
    new_game(tab, "timed")
    run_out(tab)
    tab.open(f"#/game/{ref}")
    run_out(tab)
    assert tab.ask("game_to_begin", kind="storm", by_options=True)["kind"] == "timed"


@pytest.mark.parametrize(
    ("saved", "asked"),
    [("timed", "storm"), ("storm", "storm"), ("timed", "timed"), ("race", "race")],
)
def test_the_prompt_before_resuming_comes_for_any_saved_game(saved, asked):
    tab = Tab()
    ref = play(tab, f"#/{saved}/1", turns=3)
    tab.ask("leave", how="keep")
    tab.choose(promptResume=True, lengths=5)
    offer = tab.ask("game_to_begin", kind=asked, by_options=False)
    assert offer == {"kind": asked, "resume": f"#/game/{ref}", "prompt": True}


def test_a_card_starts_its_own_game_whatever_the_games_option():
    tab = Tab()
    tab.choose(games="timed")
    assert tab.ask("game_to_begin", kind="storm", by_options=False)["kind"] == "storm"
    assert tab.ask("options_form", kind="storm")["beginsThisGame"] == {"games": "storm"}


@pytest.mark.parametrize("kind", ["race", "timed"])
def test_a_save_made_by_hand_never_gives_time_back(kind):
    tab = started(f"#/{kind}/1", save=False)
    tab.wait(1000)
    tab.ask("leave", how="save")
    tab = started(f"#/{kind}/1", tab.storage)
    tab.wait(6000)
    timer = tab.board["timer"]
    tab.ask("leave", how="exit")
    assert started(f"#/{kind}/1", tab.storage).board["timer"] == timer


@pytest.mark.parametrize("closed_tab", [False, True])
def test_games_left_without_a_move_do_not_pile_up(closed_tab):
    storage = {}
    played = play(Tab(storage), "#/race/9", turns=3)
    for number in range(1, 5):
        tab = started(f"#/race/{number}", storage)
        tab.wait(2000)
        if not closed_tab:
            tab.ask("leave", how="exit")
    refs = [game["ref"] for game in home(Tab(storage))["unfinished"]]
    assert (played in refs, len(refs)) == (True, 1 + closed_tab)
    assert len(keys_of(tab, "save:")) == len(refs)


def test_the_csv_marks_a_game_played_on_from_a_review():
    tab = Tab()
    ref = play(tab, "#/storm/1")
    assert tab.game.won
    tab.ask("try_from", ref=ref, move=len(tab.game.moves) - 1, time=0, stamp=tab.stamp())
    run_out(tab)
    assert tab.game.words
    rows = csv.DictReader(tab.ask("spreadsheet").splitlines())
    assert [(row["Won"], row["Practice"]) for row in rows] == [("yes", "no"), ("", "yes")]


@pytest.mark.parametrize("gap", ["%20", "%0A", "%0D%0A"])
def test_a_challenge_opens_with_a_line_break_inside(gap):
    sender, friend = Tab(), Tab()
    play(sender, "#/storm/1")
    link = sender.ask("share")["link"]
    friend.open(friend.ask("mend_address", address=link[:76] + gap + link[76:]))
    run_out(friend)
    assert friend.ask("result")["rival"]["score"] == sender.board["score"]
