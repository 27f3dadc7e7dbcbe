"""Saving, leaving, resuming and abandoning, in one tab and in two."""

import pytest

from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.scenes import home, keys_of, new_game, run_out, solve, started
from wordarcade.games import KINDS


def one_move_in(**options):
    tab = started("#/storm/5", **options)
    tab.act("hint")
    return tab


def turns_on_return(tab):
    return started("#/storm/5", tab.storage).board["turnsLeft"]


@pytest.mark.parametrize(
    ("saving", "how", "kept"),
    [
        (True, "exit", True),
        (True, "keep", True),
        (True, "drop", False),
        (False, "exit", False),
        (False, "keep", False),
        (False, "save", True),
    ],
)
def test_leaving_follows_the_option_unless_told_otherwise(saving, how, kept):
    tab = one_move_in(save=saving)
    assert tab.ask("leave", how=how) == "#/"
    assert (tab.board, turns_on_return(tab)) == (None, 23 if kept else 24)


@pytest.mark.parametrize(("answer", "turns"), [("save", 23), ("drop", 24), ("keep", 23)])
def test_exit_asks_first_when_the_option_says_so(answer, turns):
    tab = one_move_in(promptSave=True)
    assert (tab.ask("leave", how="exit"), tab.board["turnsLeft"]) == (None, 23)
    assert tab.ask("leave", how=answer) == "#/"
    assert turns_on_return(tab) == turns


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_never_begun_leaves_no_prompt_and_no_save(kind):
    tab = Tab()
    tab.choose(promptSave=True)
    tab.open(f"#/{kind}/1")
    assert (tab.ask("leave", how="exit"), home(tab)["unfinished"]) == ("#/", [])


@pytest.mark.parametrize(("saving", "turns"), [(True, 23), (False, 24)])
def test_switching_saving_mid_game_applies_to_that_game(saving, turns):
    tab = one_move_in(save=not saving)
    tab.choose(save=saving)
    tab.ask("leave", how="exit")
    assert turns_on_return(tab) == turns


def test_with_saving_off_an_old_save_cannot_take_back_a_move():
    tab = one_move_in(save=False)
    tab.ask("leave", how="save")
    tab.open("#/storm/5")
    assert len(keys_of(tab, "save:")) == 1
    tab.act("skip")
    tab.ask("leave", how="exit")
    assert keys_of(tab, "save:") == []


def test_typed_letters_survive_a_reload():
    tab = one_move_in()
    tab.type("z")
    tab.wait(tab.reply["wake"])
    assert "z" in started("#/storm/5", tab.storage).board["entry"]


def test_opening_other_games_replaces_none_and_home_lists_them_latest_first():
    tab = Tab()
    links = ["#/storm/1", "#/storm/10", "#/daily/storm", "#/race/1", "#/timed/1"]
    refs = [play(tab, link, turns=1) for link in links]
    assert len(set(refs)) == 5
    tab.ask("leave", how="keep")
    unfinished = home(tab)["unfinished"]
    assert sorted(game["ref"] for game in unfinished) == sorted(refs)
    assert unfinished[0]["ref"] == refs[-1]
    tab.ask("discard", ref=refs[0])
    assert len(home(tab)["unfinished"]) == 4
    tab.open(unfinished[0]["link"])
    assert (tab.board["ref"], tab.board["phase"]) == (refs[-1], "paused")


@pytest.mark.parametrize("abandon", [True, False])
def test_a_new_game_drops_the_old_one_only_when_abandoning(abandon):
    tab = one_move_in()
    new_game(tab, "timed", abandon=abandon)
    assert (tab.board["kind"], tab.board["phase"]) == ("timed", "ready")
    assert len(keys_of(tab, "save:")) == (not abandon)


@pytest.mark.parametrize("kind", KINDS)
def test_a_restarted_engine_recovers_the_last_move_even_with_saving_off(kind):
    tab = started(f"#/{kind}/1", save=False)
    tab.act("pull" if kind == "race" else "skip")
    fresh = Tab(tab.storage)
    fresh.ask("recover", checkpoint=tab.reply["checkpoint"], stamp=fresh.stamp())
    assert (fresh.board["ref"], fresh.game.moves) == (tab.board["ref"], tab.game.moves)


def test_games_finished_in_two_tabs_are_both_kept():
    storage = {}
    one, other = started("#/race/1", storage), started("#/storm/2", storage)
    refs = [run_out(one), run_out(other)]
    assert keys_of(one, "game:") == [f"game:{ref}" for ref in refs]
    assert (home(one)["played"], keys_of(one, "save:"), keys_of(one, "tried:")) == (2, [], [])


def test_one_save_finished_in_two_tabs_counts_once_with_its_first_result():
    one = one_move_in()
    other = started("#/storm/5", one.storage)
    run_out(one)
    solve(other)
    assert home(one)["unfinished"] == []
    run_out(other)
    assert "already finished" in other.notices[0]
    result = other.ask("result")
    assert (result["player"]["score"], result["standings"]["kinds"]["storm"]["recent"]) == (0, [0])
