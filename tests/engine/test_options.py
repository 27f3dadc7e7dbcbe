"""The options, and which WordStorm game comes next."""

import pytest

from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import home, new_game, run_out, started
from wordarcade.words.dealing import pool


def test_the_defaults():
    tab = Tab()
    home(tab)
    expected = {"games": "storm", "ask": False, "save": True, "lengths": 2, "levels": 2, "slow": 1}
    switches = "lowerStorm lowerTimed typeAll forgiving confirm promptSave promptResume muted"
    expected |= dict.fromkeys(switches.split(), False)
    assert {name: tab.options[name] for name in expected} == expected


def test_changes_in_two_tabs_are_both_remembered():
    one = started("#/storm/1")
    other = started("#/race/1", one.storage)
    one.choose(muted=True)
    other.choose(name="  A \n B ")
    options = started("#/race/1", one.storage).options
    assert (options["muted"], options["name"]) == (True, "A B")


def test_a_reset_in_another_tab_is_not_undone():
    tab = started("#/storm/1", levels=5)
    Tab(tab.storage).ask("reset")
    tab.choose(muted=True)
    assert started("#/race/1", tab.storage).options["levels"] == 2


@pytest.mark.parametrize("change", [{"levels": 6}, {"slow": 0}, {"save": 1}, {"colour": "red"}])
def test_an_impossible_setting_is_refused_by_name(change):
    tab = Tab()
    with pytest.raises(RefusalError, match=next(iter(change))):
        tab.choose(**change)
    assert tab.storage == {}


def test_letter_case_applies_at_once_and_rules_from_the_next_game():
    tab = started("#/storm/1")
    tab.act("hint")
    board = tab.board
    tab.choose(lowerStorm=True, lengths=5, typeAll=True)
    assert (tab.options["lowerStorm"], tab.board) == (True, board)
    assert started("#/storm/1", tab.storage).board["entry"] == board["entry"]
    new_game(tab, "storm")
    assert tab.board["entry"] == "_______"


def test_the_sliders_examples_come_from_their_own_levels():
    form = Tab().ask("options_form", kind="storm")["groups"]
    scales = {field["name"]: field["choices"] for group in form for field in group["fields"]}
    assert len(scales["lengths"]) == len(scales["levels"]) == 5
    for level, choice in enumerate(scales["levels"], 1):
        assert choice["example"]
        assert set(choice["example"].split(", ")) <= set(pool(level, 5))


@pytest.mark.parametrize(
    ("games", "kinds"),
    [
        ("storm", "storm storm storm"),
        ("timed", "timed timed timed"),
        ("alternate", "storm timed storm"),
    ],
)
def test_entering_wordstorm_follows_the_games_option_across_visits(games, kinds):
    storage = started("#/race/1", games=games).storage
    for kind in kinds.split():
        tab = Tab(storage)
        assert tab.ask("game_to_begin", kind="storm", by_options=True) == {
            "kind": kind,
            "resume": "",
            "prompt": False,
        }
        new_game(tab, kind)
        run_out(tab)


@pytest.mark.parametrize("prompt", [False, True])
def test_entering_wordstorm_offers_its_unfinished_game(prompt):
    tab = started("#/storm/3", promptResume=prompt)
    tab.act("hint")
    later = Tab(tab.storage)
    offer = later.ask("game_to_begin", kind="storm", by_options=True)
    later.open(offer["resume"])
    assert (offer["prompt"], later.board["ref"]) == (prompt, tab.board["ref"])


@pytest.mark.parametrize(("kind", "other"), [("storm", "timed"), ("timed", "storm")])
def test_after_a_game_space_repeats_its_type_and_enter_switches(kind, other):
    tab = started(f"#/{kind}/1")
    run_out(tab)
    for key, begun, starts in [("space", kind, True), ("enter", other, False)]:
        after = started(f"#/game/{tab.board['ref']}", dict(tab.storage))
        assert after.act(key) == f"#/{begun}/500001"
        phase = "running" if starts or begun == "storm" else "ready"
        assert (after.board["kind"], after.board["phase"]) == (begun, phase)


@pytest.mark.parametrize(
    ("before", "after", "again"),
    [
        ("storm", "storm", "timed"),
        ("timed", "storm", "storm"),
        ("timed", "alternate", "storm"),
        ("alternate", "alternate", "storm"),
        ("alternate", "timed", "timed"),
        ("alternate", "storm", "storm"),
    ],
)
def test_play_again_repeats_the_game_unless_another_has_been_chosen(before, after, again):
    tab = started("#/timed/1", games=before)
    run_out(tab)
    tab.choose(games=after)
    assert tab.ask("play_again", stamp=tab.stamp()) == f"#/{again}/500001"


@pytest.mark.parametrize(("start", "phase"), [(True, "running"), (False, "ready")])
def test_a_timed_game_can_start_at_once(start, phase):
    tab = Tab()
    new_game(tab, "timed", start=start)
    assert tab.board["phase"] == phase


def test_only_the_first_game_of_a_kind_is_coached():
    tab = started("#/storm/1")
    assert tab.board["coaching"]
    run_out(tab)
    assert started("#/storm/2", tab.storage).board["coaching"] == ""
    assert started("#/race/2", tab.storage).board["coaching"]
