"""Bests, ratings, attempts and the statistics screen."""

from operator import mul

import pytest

from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.scenes import home, new_game, pick, result_only, run_out, solve, started
from tests.engine.setups import setup_of
from wordarcade.core.game import Scored


def history(kind, scores):
    entries = {}
    for number, score in enumerate(scores, 1):
        entries |= result_only(kind, number, score, won=score > 25)
    return entries


def trends(storage, kind="storm", page=0):
    return Tab(storage).ask("trends", kind=kind, page=page)


@pytest.mark.parametrize("kind", ["race", "storm", "timed"])
def test_each_game_keeps_three_bests_three_recents_and_a_93_percent_rating(kind):
    standing = trends(history(kind, [50, 10, 40, 20, 30]))["standings"]["kinds"][kind]
    weights = [0.93**4, 0.93**3, 0.93**2, 0.93, 1]
    mean = sum(map(mul, weights, [50, 10, 40, 20, 30])) / sum(weights)
    assert standing["rating"] == pytest.approx(mean)
    assert (standing["played"], standing["won"]) == (5, 3)
    assert (standing["best"], standing["recent"]) == ([50, 40, 30], [30, 20, 40])


def test_the_overall_rating_is_the_mean_of_wordstorms_two():
    storage = history("race", [9000])
    for kind, score, expected in [("storm", 100, (100, True)), ("timed", 300, (200, False))]:
        storage |= history(kind, [score])
        standings = trends(storage)["standings"]
        assert (standings["overall"], standings["provisional"]) == expected
    assert trends(history("race", [9000]))["standings"]["overall"] is None


@pytest.mark.parametrize("flaw", [{"attempt": 2}, {"slow": 2}, {"practice": True}])
def test_repeats_relaxed_clocks_and_practice_are_kept_but_unrated(flaw):
    storage = result_only("timed", 1, 10, pauses=3) | result_only("timed", 2, 900, **flaw)
    standing = trends(storage)["standings"]["kinds"]["timed"]
    assert (standing["played"], standing["best"], standing["rating"]) == (2, [10], 10)


def finish(tab, link, words=0):
    tab.open(link)
    solve(tab, words)
    run_out(tab)
    result = tab.ask("result")
    return result["rated"], result["player"]["remarks"]


def test_only_the_first_attempt_at_a_number_and_options_is_rated():
    tab = Tab()
    assert finish(tab, "#/storm/12") == (True, [])
    assert finish(tab, "#/storm/12") == (False, ["Attempt 2"])
    assert finish(tab, "#/storm/1") == (True, [])
    assert finish(tab, "#/storm/12?levels=3") == (True, [])


@pytest.mark.parametrize("link", ["#/storm/1", "#/daily/storm"])
@pytest.mark.parametrize("saving", [True, False])
def test_an_attempt_begins_with_its_first_move_even_if_abandoned(link, saving):
    for moves, expected in [(0, (True, [])), (1, (False, ["Attempt 2"]))]:
        tab = started(link, save=saving)
        solve(tab, moves)
        tab.ask("leave", how="drop")
        assert finish(tab, link) == expected


def test_a_save_without_a_move_does_not_reserve_the_first_attempt():
    tab = started("#/timed/1")
    tab.wait(10)
    reserved = tab.board["ref"]
    tab.ask("leave", how="save")
    saved = tab.storage.pop(f"save:{reserved}")
    new_game(tab, "timed", 1, start=True)
    tab.storage[f"save:{reserved}"] = saved
    tab.act("skip")
    tab.ask("leave", how="drop")
    assert finish(tab, f"#/game/{reserved}")[0] is False


def test_of_first_attempts_in_two_tabs_the_earlier_counts():
    one = started("#/storm/1")
    other = started("#/storm/1", one.storage)
    run_out(one)
    other.wait(1)
    solve(other)
    run_out(other)
    assert [one.ask("result")["rated"], other.ask("result")["rated"]] == [True, False]


def test_a_new_best_is_announced_and_reaches_the_home_screen():
    tab = Tab()
    finish(tab, "#/storm/1")
    finish(tab, "#/storm/2", words=1)
    assert tab.ask("result")["verdict"] == "A new best!"
    assert (home(tab)["played"], home(tab)["bests"]["storm"]) == (2, tab.board["score"])


def test_the_history_is_paged_latest_first():
    storage = history("storm", range(45))
    pages = [trends(storage, page=page) for page in (0, 1, 99)]
    assert [game["score"] for page in pages for game in page["history"]] == [*range(44, -1, -1)]
    assert (pages[2]["page"], pages[2]["pages"]) == (2, 3)


def test_the_chart_has_a_point_a_game_and_averages_a_long_history():
    points = trends(history("storm", [100, 200]))["points"]
    assert pick(points, "ordinal", "score", "rating") == [(1, 100, 100), (2, 200, 152)]
    long = trends(history("storm", [10, 20, 60] * 90))
    assert (long["gamesPerPoint"], {point["score"] for point in long["points"]}) == (3, {30})


def test_bests_are_kept_by_setting_and_best_words_once_each():
    storage = (
        result_only("storm", 1, 10, best=Scored("crime", 24))
        | result_only("storm", 2, 30, best=Scored("crime", 20))
        | result_only(
            "storm", 3, 20, best=Scored("example", 41), setup=setup_of("storm", 3, lengths=5)
        )
    )
    shown = trends(storage)
    assert [best["score"] for best in shown["bests"]] == [30, 20]
    assert pick(shown["words"], "word", "points") == [("example", 41), ("crime", 24)]


def test_best_words_come_from_every_move_of_rated_games_alone():
    tab, words = Tab(), set()
    for number in range(1, 4):
        play(tab, f"#/race/{number}", seed=number)
        words |= set(tab.game.words)
    tab.storage |= result_only("race", 9, 5000, best=Scored("preposterously", 1250), practice=True)
    shown = pick(trends(tab.storage, "race")["words"], "word", "points")
    assert {Scored(*word) for word in shown} <= words
    assert [points for _, points in shown] == sorted((p for _, p in words), reverse=True)[:10]


def test_playing_on_from_a_review_is_no_win_and_no_recent_score():
    storage = result_only("timed", 1, 10) | result_only("timed", 2, 900, won=True, practice=True)
    standing = trends(storage)["standings"]["kinds"]["timed"]
    assert (standing["won"], standing["recent"]) == (0, [10])


def test_games_that_share_a_best_word_each_give_their_other_words():
    tab = Tab()
    play(tab, "#/race/1")
    alone = trends(tab.storage, "race")["words"]
    twin = result_only("race", 2, 10, best=tab.game.best, updated=tab.epoch * 2)
    assert trends(tab.storage | twin, "race")["words"] == alone
