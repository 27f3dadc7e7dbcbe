"""Stored data: the frozen samples, newer and damaged entries, size, clearing, CSV and reset."""

import csv
import json
from pathlib import Path
from statistics import mean

import pytest

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import (
    after_bot_game,
    home,
    keys_of,
    restore,
    run_out,
    signed,
    started,
)
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record, encode_record
from wordarcade.words.dictionary import DICTIONARY

SAMPLES = Path(__file__).parent / "samples" / "format-1"
SCORES = json.loads((SAMPLES / "scores.json").read_text())
CLEARED = "race.3:0000001f"
RACE, SAVED = "game:race.1:00000020", "save:storm.20.2200:00000029"


@pytest.fixture
def tab():
    return Tab(json.loads((SAMPLES / "storage.json").read_text()))


def listed_scores(tab):
    pages = [tab.ask("trends", kind=kind, page=0)["history"] for kind in KINDS]
    return {game["ref"]: game["score"] for page in pages for game in page}


def rewrite(tab, key, field, value):
    fields = tab.storage[key].split("|")[:-1]
    fields[field] = value
    tab.storage[key] = signed("|".join(fields))


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_format_1_data_opens_with_its_scores(tab, source):
    if source == "backup":
        tab = Tab()
        restore(tab, (SAMPLES / "backup.json").read_text())
    shown = home(tab)
    assert (shown["played"], shown["streak"], shown["bests"]["race"]) == (5, 1, 5187)
    assert (tab.options["theme"], tab.options["name"]) == ("dark", "Player é")
    assert listed_scores(tab) == SCORES["finished"]
    for ref, score in (SCORES["finished"] | SCORES["unfinished"]).items():
        if ref != CLEARED:
            tab.open(f"#/game/{ref}")
            assert (tab.board["score"], tab.ended) == (score, ref in SCORES["finished"])
    assert tab.notices == []


def test_format_1_keeps_rivals_drafts_and_attempts(tab):
    tab.open("#/game/storm.9.2200:00000027")
    assert tab.ask("result")["rival"]["score"] > 0
    tab.open("#/storm/20")
    assert tab.board["entry"] == "te___"
    tab.ask("leave", how="drop")
    tab.open("#/storm/20")
    run_out(tab)
    assert tab.ask("result")["player"]["remarks"] == ["Attempt 2"]


def test_a_format_1_challenge_link_opens_with_its_score():
    friend = started((SAMPLES / "challenge.txt").read_text().strip())
    run_out(friend)
    rival = friend.ask("result")["rival"]
    assert (rival["name"], rival["score"]) == ("Player é", SCORES["challenge"])


@pytest.mark.parametrize("verdict", [True, False])
def test_a_corrected_word_list_changes_no_stored_game(tab, monkeypatch, verdict):
    monkeypatch.setattr(DICTIONARY, "accepts", lambda _: verdict)
    monkeypatch.setattr(DICTIONARY, "pool", None)
    for ref in SCORES["finished"].keys() - {CLEARED}:
        tab.open(f"#/game/{ref}")
        assert tab.board["score"] == SCORES["finished"][ref]


@pytest.mark.parametrize("versions", ["3|1|", "1|2|"])
def test_newer_data_is_left_untouched_with_one_message(tab, versions):
    backup = tab.ask("backup")
    newer = dict.fromkeys([RACE, SAVED], f"{versions}whatever comes next")
    newer["options"] = '{"format":2,"volume":3}'
    tab.storage |= newer
    home(tab)
    tab.choose(levels=4)
    play(tab, "#/storm/20")
    tab.ask("clear_replays")
    restore(tab, backup)
    assert {key: tab.storage[key] for key in newer} == newer
    assert (tab.options["levels"], keys_of(tab, "damaged:")) == (4, [])
    assert ["newer version" in notice for notice in tab.notices] == [True]


def test_a_save_that_answers_a_newer_challenge_is_left_untouched(tab):
    rewrite(tab, SAVED, 18, "3-abc0")
    before = dict(tab.storage)
    with pytest.raises(RefusalError, match="newer version"):
        tab.open("#/game/storm.20.2200:00000029")
    assert tab.storage == before


@pytest.mark.parametrize("key", [RACE, SAVED, "options"])
def test_a_damaged_entry_is_set_aside_and_reported_once_and_the_rest_loads(tab, key):
    tab.storage[key] = broken = tab.storage[key][:-3]
    for _ in range(2):
        assert len(listed_scores(tab)) == home(tab)["played"] == 5 - (key == RACE)
    assert [tab.storage[aside] for aside in keys_of(tab, "damaged:")] == [broken]
    assert ["1 damaged item" in notice for notice in tab.notices] == [True]
    assert broken in json.loads(tab.ask("backup"))["entries"].values()


def test_a_save_whose_moves_break_the_rules_is_set_aside_for_a_new_game(tab):
    rewrite(tab, SAVED, 17, "Azebra")
    tab.open("#/storm/20")
    assert (tab.board["turnsLeft"], len(keys_of(tab, "damaged:")), len(tab.notices)) == (24, 1, 1)


def test_a_finished_game_whose_moves_break_the_rules_is_refused_in_a_sentence(tab):
    rewrite(tab, RACE, 17, "Azebra")
    with pytest.raises(RefusalError, match=r"^That data is damaged: a move breaks the rules\.$"):
        tab.open(f"#/{RACE.replace(':', '/', 1)}")


def test_an_intact_save_outlives_a_damaged_result_of_the_same_game(tab):
    tab.storage[SAVED.replace("save", "game")] = "torn"
    assert len(home(tab)["unfinished"]) == 3


def test_the_home_screen_needs_no_history_and_rebuilds_a_lost_summary(tab):
    shown, summary = home(tab), tab.storage["summary:2"]
    tab.storage["summary:2"] = "torn"
    assert (home(tab), tab.storage["summary:2"]) == (shown, summary)
    tab.storage[RACE] = "never read"
    assert (home(tab), tab.notices) == (shown, [])


@pytest.mark.parametrize("kind", KINDS)
def test_typical_records_fit_in_700_characters_and_5000_in_storage(kind):
    tab = Tab()
    for number in range(6):
        play(tab, f"#/{kind}/{999_990 + number}", seed=number)
    games = keys_of(tab, "game:")
    assert mean(len(tab.storage[key]) for key in games) <= 700
    assert 5000 * mean(len(f"wordarcade:{key}{tab.storage[key]}") for key in games) <= 5_000_000


def test_clearing_replays_keeps_results_the_latest_hundred_and_the_best():
    _, record = after_bot_game("timed")
    tab, refs = Tab(), []
    for index in range(105):
        record.id, record.updated = f"copy{index}", index
        refs.append(record.ref)
        tab.storage[f"game:{record.ref}"] = encode_record(record)
    whole, backup, table = dict(tab.storage), tab.ask("backup"), tab.ask("spreadsheet")
    assert tab.ask("stored_counts")["clearable"] == 4
    tab.ask("clear_replays")
    assert [r for r in refs if decode_record(tab.storage[f"game:{r}"]).moves is None] == refs[1:5]
    assert (tab.ask("spreadsheet"), tab.ask("stored_counts")["clearable"]) == (table, 0)
    with pytest.raises(RefusalError, match="cleared to make room"):
        tab.ask("replay", ref=refs[1], frame=0)
    restore(tab, backup)
    assert tab.storage == whole


def test_the_csv_lists_every_game_and_no_cell_starts_a_formula(tab):
    rows = list(csv.DictReader(tab.ask("spreadsheet").splitlines()))
    assert [int(row["Score"]) for row in rows] == list(SCORES["finished"].values())
    assert rows[2]["Options"] == "5, 6 and 7 letters, levels 1 to 2, continue after invalid words"
    assert all(cell[:1].isalnum() for row in rows for cell in row.values() if cell)


def test_reset_erases_everything_and_closes_the_game(tab):
    tab.storage[RACE] = "3|1|newer"
    listed_scores(tab)
    tab.open("#/timed/20")
    tab.ask("reset")
    tab.wait(1000)
    assert (tab.storage, tab.board, tab.options["theme"]) == ({}, None, "system")
