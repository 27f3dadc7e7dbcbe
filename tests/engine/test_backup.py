"""Backing up, and restoring by merging."""

import json
from dataclasses import replace

import pytest

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import after_bot_game, home, keys_of, restore, run_out, solve, started
from wordarcade.commands import data
from wordarcade.records.kept import KeptKind
from wordarcade.records.record import decode_record, encode_record


@pytest.fixture
def tab():
    tab, _ = after_bot_game("timed")
    tab.open("#/storm/5")
    tab.act("hint")
    return tab


def copy_of(tab):
    other = Tab()
    restore(other, tab.ask("backup"))
    return other


def test_a_backup_restores_everything_and_a_second_time_changes_nothing(tab):
    backup, fresh = tab.ask("backup"), Tab()
    assert restore(fresh, backup) == "Restored 1 finished game and 1 unfinished."
    assert fresh.storage == tab.storage
    assert "already here" in restore(fresh, backup)
    assert "writes" not in fresh.reply


def test_a_backup_leaves_out_what_can_be_rebuilt(tab):
    backup = tab.ask("backup")
    home(tab)
    tab.storage |= {"left": "x 1", "view:home": "{}", "view:board": "{}"}
    assert tab.ask("backup") == backup


def test_two_devices_combine_and_each_keeps_its_own_settings(tab):
    tab.choose(levels=3, muted=True)
    other = started("#/race/2", levels=5)
    run_out(other)
    home(other)
    ours, theirs = tab.ask("backup"), other.ask("backup")
    restore(tab, theirs)
    restore(other, ours)
    assert home(tab) == home(other)
    assert (home(tab)["played"], len(home(tab)["unfinished"])) == (2, 1)
    assert (tab.options["levels"], other.options["levels"], other.options["muted"]) == (3, 5, True)


def test_the_further_copy_of_a_save_wins_even_if_the_other_was_opened_later(tab):
    other = copy_of(tab)
    other.open("#/storm/5")
    solve(other)
    tab.wait(60_000)
    tab.open("#/storm/5")
    tab.ask("leave", how="exit")
    behind = tab.ask("backup")
    restore(tab, other.ask("backup"))
    restore(other, behind)
    for device in (tab, other):
        assert started("#/storm/5", device.storage).board["turnsLeft"] == 22


def test_a_game_finished_on_either_device_is_no_longer_unfinished(tab):
    other, early = copy_of(tab), tab.ask("backup")
    run_out(tab)
    restore(other, tab.ask("backup"))
    restore(tab, early)
    for device in (tab, other):
        assert (keys_of(device, "save:"), keys_of(device, "tried:")) == ([], [])


def test_a_backup_of_settings_alone_says_so():
    other = Tab()
    other.choose(theme="dark")
    assert restore(Tab(), other.ask("backup")) == "The backup adds no game. Restored its settings."


def test_a_feature_brings_its_own_kind_of_entry_and_its_own_merge(monkeypatch):
    kind = KeptKind("note:", "note", merge=lambda ours, theirs: "".join(sorted({*ours, *theirs})))
    monkeypatch.setattr(data, "KEPT_KINDS", [*data.KEPT_KINDS, kind])
    backup = Tab({"note:1": "a", "note:2": "b", "note:3": "c"}).ask("backup")
    here = Tab({"note:1": "z"})
    assert restore(here, backup) == "The backup adds no game. Added 2 notes. Updated 1 note."
    assert here.storage == {"note:1": "az", "note:2": "b", "note:3": "c"}
    assert "already here" in restore(here, backup)


def test_a_backup_mends_a_damaged_entry(tab):
    backup, (key,) = tab.ask("backup"), keys_of(tab, "game:")
    line, tab.storage[key] = tab.storage[key], "torn"
    restore(tab, backup)
    assert tab.storage[key] == line


def test_a_damaged_entry_in_a_backup_is_set_aside_and_the_rest_restored(tab):
    backup, fresh = tab.ask("backup").replace("|timed.7|", "|timed.8|"), Tab()
    assert restore(fresh, backup).endswith("1 unfinished. Set aside 1 damaged item.")
    assert "already here" in restore(fresh, backup)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t") + "\n\n",
        lambda text: json.dumps(json.loads(text, object_pairs_hook=lambda kv: dict(kv[::-1]))),
    ],
    ids=["crlf", "re-indented", "keys reordered"],
)
def test_a_backup_re_saved_by_an_editor_reads_the_same(tab, resave):
    fresh = Tab()
    restore(fresh, resave(tab.ask("backup")))
    assert fresh.storage == tab.storage


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: " ", "empty"),
        (lambda _: "Date,Game\n", "not JSON"),
        (lambda _: '{"name": "other"}', "not a Word Arcade backup"),
        (lambda _: "[" * 100_000, "not a Word Arcade backup"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "newer version"),
        (lambda text: text.replace('"1|1|storm', '"3|1|storm'), "newer version"),
        (lambda text: text.replace('"entries"', '"items"'), "entries can't be read"),
    ],
)
def test_a_wrong_file_is_refused_by_cause_and_changes_nothing(tab, spoil, cause):
    fresh = Tab()
    with pytest.raises(RefusalError, match=cause):
        restore(fresh, spoil(tab.ask("backup")))
    assert fresh.storage == {}


def file_of(entries):
    return json.dumps({"app": "Word Arcade", "format": 2, "entries": entries})


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (lambda: dict.fromkeys(map(str, range(100_000)), ""), "over 100,000 entries"),
        (lambda: dict.fromkeys(map(str, range(1001)), ""), "over 1,000 of its entries"),
        (lambda: [0] * 300_000, "not a Word Arcade backup"),
    ],
)
def test_a_file_stuffed_with_junk_is_refused(entries, cause):
    with pytest.raises(RefusalError, match=cause):
        restore(Tab(), file_of(entries()))


@pytest.mark.parametrize(("share", "recent_kept"), [(0.99, True), (0.6, True), (0.35, False)])
def test_a_backup_too_big_for_the_room_gives_up_its_oldest_replays(share, recent_kept):
    _, model = after_bot_game("storm")
    games = [replace(model, id=f"{at:08}", updated=at, attempt=1 + at) for at in range(400)]
    entries, fresh = {f"game:{game.ref}": encode_record(game) for game in games}, Tab()

    def size(entries):
        return sum(len(f"wordarcade:{key}{text}") for key, text in entries.items())

    room = int(size(entries) * share)
    report = fresh.ask("restore", text=file_of(entries), size=1, room=room)
    restored = [decode_record(fresh.storage[key]) for key in entries]
    assert size(fresh.storage) <= room
    assert [game.without_replay() for game in restored] == [game.without_replay() for game in games]
    cleared = [game.moves is None for game in restored]
    assert f"room to bring back {sum(cleared)} old replays" in report
    assert cleared[1:] == sorted(cleared[1:], reverse=True)
    assert (restored[0] == games[0] and restored[-100:] == games[-100:]) == recent_kept
    assert f"Brought back {sum(cleared)} replays" in restore(fresh, file_of(entries))


def test_another_go_at_a_daily_is_named_with_the_score_that_now_counts():
    early, late, unfinished = Tab(), Tab(epoch=1_798_890_000_000), Tab()
    play(early, "#/daily/storm", seed=1)
    play(late, "#/daily/storm", seed=2)
    play(unfinished, "#/daily/storm", turns=2)
    first, second = early.board["score"], late.board["score"]
    from_early, from_late = early.ask("backup"), late.ask("backup")
    assert restore(late, from_early).endswith(
        "another go at the WordStorm daily of 2027-01-02. "
        f"It was finished first, so it counts: {first} points, not {second}."
    )
    assert restore(early, from_late).endswith(f"so it still counts: {first} points.")
    assert restore(unfinished, from_early).endswith(f"so it counts: {first} points.")
    assert {home(tab)["dailies"][1]["score"] for tab in (early, late, unfinished)} == {first}
    assert "already here" in restore(late, from_early)


def test_the_limit_is_20_mb(tab):
    backup = tab.ask("backup")
    assert "already here" in tab.ask("restore", text=backup, size=20_000_000, room=None)
    with pytest.raises(RefusalError, match="over 20 MB"):
        tab.ask("restore", text="", size=20_000_001, room=None)
