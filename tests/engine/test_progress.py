"""Rank over time, and the trends that the statistics show."""

from dataclasses import replace

import pytest

from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.fallible import PLAYERS, record_of
from tests.engine.scenes import pick, result_only
from tests.engine.setups import setup_of
from wordarcade.games import KINDS
from wordarcade.records.record import Record, decode_record, encode_record


def stored(records):
    dated = (replace(record, updated=at) for at, record in enumerate(records))
    return {f"game:{record.ref}": encode_record(record) for record in dated}


def trends(storage, kind=None):
    return Tab(storage).ask("trends", kind=kind, page=0)


def career(kind, *strengths):
    return [record_of(PLAYERS[kind](at, one)) for at, one in enumerate(strengths, 1)]


def compared(records, *fields):
    return pick(trends(stored(records))["comparison"]["trends"], *fields)


def test_statistics_open_on_the_game_finished_last():
    assert trends({})["kind"] == "race"
    assert trends(stored(career("storm", 1) + career("timed", 1)))["kind"] == "timed"


def test_past_dailies_keep_their_own_dates():
    tab = Tab(today="2027-01-03")
    days = ["2026-12-30", "2026-12-31", "2027-01-01"]
    for day in days:
        play(tab, f"#/daily/timed/{day}")
    listed = pick(trends(tab.storage)["history"], "daily", "day")
    assert listed == [(day, "2027-01-03") for day in reversed(days)]


def test_the_chart_ranks_each_game_by_its_own_settings():
    hard = setup_of("storm", 2, lengths=5, levels=5)
    storage = result_only("storm", 1, 150) | result_only("storm", 2, 150, setup=hard)
    first, second = (decode_record(line).rank.step for line in storage.values())
    assert first != second
    assert pick(trends(storage)["points"], "height", "form") == [
        (first, first),
        (second, pytest.approx((0.93 * first + second) / 1.93)),
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_every_trend_follows_the_players_skill(kind):
    records = career(kind, *[0] * 10, *[2] * 10)
    for order, change in ((records, "better"), (records[::-1], "worse")):
        changes = dict(compared(order, "label", "change"))
        changes.pop("Right first time", None)  # These players all mistype equally often.
        assert len(changes) >= 2
        assert set(changes.values()) == {change}


def test_one_game_has_its_own_figures_and_nothing_to_compare():
    [race], [storm], [timed] = (career(kind, 1) for kind in KINDS)
    shown = dict(pair for one in (race, storm, timed) for pair in compared([one], "label", "now"))
    words, game = [word for word, _ in race.rebuild().words], timed.rebuild()
    blanks = sum(game.puzzles[slot].pattern.count("_") for slot in game.solved)
    assert shown["Letters a word"] == f"{len(''.join(words)) / len(words):.1f}"
    assert shown["Turns a word"] == f"{24 / len(storm.rebuild().words):.1f}"
    assert shown["Seconds a blank"] == f"{game.time / 1000 / blanks:.1f}"
    clean = len(game.solved.keys() - game.missed)
    assert shown["Right first time"] == f"{clean / (clean + len(game.missed)):.0%}"
    assert set(compared([race], "before", "change")) == {("", "")}


def test_games_of_other_settings_are_not_compared():
    usual = career("storm", 0, 1)
    other = record_of(PLAYERS["storm"](9, 1, lengths=5))
    assert compared([usual[0], other, usual[1]], "now", "before") == compared(
        usual, "now", "before"
    )


def test_cleared_games_keep_their_rank_and_their_points():
    records = career("race", 0, 0, 2, 2)
    cleared = [record.without_replay() for record in records]
    assert trends(stored(cleared))["points"] == trends(stored(records))["points"]
    assert compared(cleared, "label", "change") == [("Points a game", "better")]
    assert compared(cleared[:2] + records[2:], "label", "before")[1] == ("Letters a word", "")


def test_a_long_history_is_not_replayed(monkeypatch):
    [model], rebuild, replays = career("timed", 1), Record.rebuild, []
    monkeypatch.setattr(Record, "rebuild", lambda record: replays.append(1) or rebuild(record))
    games = (replace(model, setup=model.setup._replace(number=n)) for n in range(1, 1001))
    assert trends(stored(games))["comparison"]["latest"] == 10
    assert 20 <= len(replays) <= 40
