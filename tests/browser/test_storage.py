"""Storage that is blocked, full, shared or damaged, and the games that wait in it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    backup_of,
    begin,
    confirm,
    downloaded,
    entries_of,
    expect_figure,
    expect_outcome,
    expect_phase,
    fill_storage,
    finish,
    go,
    hold_engine_back,
    long_history,
    notice,
    open_data,
    played,
    restore,
)
from tests.browser.player import button, copy_storage, letters, store, stored, visit
from tests.browser.visits import eventually
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record

DENY = "() => { throw new DOMException('Denied', 'SecurityError'); }"
BLOCKS = {
    "reading": f"""for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"])
        Object.defineProperty(window, name, {{ get: {DENY} }})""",
    "writing": f"Storage.prototype.setItem = {DENY}",
}


def unfinished(*kinds):
    """A host tab that has left one game of each kind part played, and their last boards."""
    tab, boards = Tab(), {}
    for kind in kinds:
        bots.play(tab, f"#/{kind}/7", turns=4)
        boards[kind] = tab.board
    tab.ask("leave", how="save")
    return tab, boards


@pytest.mark.parametrize("block", BLOCKS)
def test_play_goes_on_when_storage_throws(page, site, block):
    page.add_init_script(BLOCKS[block])
    visit(page, site, "#/race/5")
    finish(page, "race")
    expect(notice(page, "Nothing is being saved")).to_be_visible()
    expect(page.get_by_test_id("not-stored")).to_contain_text("blocking storage")

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_test_id("chances")).to_be_visible()
    open_data(page)
    entries = json.loads(downloaded(page, "Back up").path().read_text())["entries"]
    assert sum(key.startswith("game:race.5:") for key in entries) == 1
    expect(notice(page, "Nothing is being saved")).to_have_count(1)


def test_a_filling_store_warns_and_a_full_one_holds_the_game_until_there_is_room(page, site):
    history = long_history(160)
    store(page, site, entries_of(*history))
    fill_storage(page, leaving=20_000)
    visit(page, site, "#/race/501")
    finish(page, "race")
    expect(notice(page, "% full")).to_contain_text("Back up")
    assert len(stored(page, "game:")) == 161

    page.evaluate("localStorage.removeItem('neighbour')")
    fill_storage(page)
    go(page, "#/race/502")
    finish(page, "race")
    expect(notice(page, "Storage is full")).to_be_visible()
    expect(notice(page, "% full")).to_have_count(0)
    assert stored(page, "game:race.502") == {}
    assert not stored(page).get("summary:2", "").startswith("162"), "it counts a game not stored"

    open_data(page)
    assert "game:race.502:" in downloaded(page, "Back up").path().read_text()
    before = stored(page, "game:")
    button(page, "Clear old replays").click()
    confirm(page, "Clear old replays?", "Cancel")
    assert stored(page, "game:") == before
    button(page, "Clear old replays").click()
    confirm(page, "Clear old replays?", "Clear replays")
    expect_outcome(page, "Cleared")
    expect(notice(page, "Storage is full")).to_have_count(0)

    after = {key: decode_record(line) for key, line in stored(page, "game:").items()}
    assert len(after) == 162
    assert all(after[f"game:{old.ref}"].without_replay() == old.without_replay() for old in history)
    assert after[f"game:{history[-1].ref}"] == history[-1]
    assert after[f"game:{history[20].ref}"].moves is None
    assert stored(page, "save:") == {}
    go(page, f"#/review/{history[20].ref}")
    expect(page.get_by_test_id("problem")).to_contain_text("replay was cleared")


def test_a_restore_that_does_not_fit_changes_nothing(page, site, tmp_path):
    store(page, site, entries_of(played("storm")))
    fill_storage(page, leaving=3000)
    visit(page, site, "#/race/5")
    finish(page, "race")
    open_data(page)
    before = stored(page)
    path = tmp_path / "large.json"
    dark = {"options": '{"format":1,"theme":"dark"}'}
    path.write_text(backup_of(entries_of(*long_history(60)) | dark))
    restore(page, path)
    expect_outcome(page, "isn't room")
    expect(page.get_by_test_id("holdings")).to_contain_text("2 finished games")
    assert stored(page) == before
    assert page.locator("html").get_attribute("data-theme") == "system"


def test_new_games_are_restored_even_if_cleared_replays_do_not_fit(page, site, tmp_path):
    *old, new = long_history(60)
    store(page, site, entries_of(*(game.without_replay() for game in old)))
    fill_storage(page, leaving=3000)
    visit(page, site)
    open_data(page)
    expect(page.get_by_role("dialog")).to_contain_text("Other sites")
    path = tmp_path / "whole.json"
    path.write_text(backup_of(entries_of(*old, new)))
    restore(page, path)
    expect_outcome(
        page, "Restored 1 finished game and 0 unfinished. There isn't room to bring back"
    )
    page.evaluate("localStorage.removeItem('neighbour')")
    restore(page, path)
    expect_outcome(page, "The backup adds no game. Brought back 59 replays.")
    assert stored(page, "game:") == entries_of(*old, new)


def test_a_backup_of_a_full_store_restores_every_result_in_an_empty_one(page, site, tmp_path):
    history = long_history(11_000)
    path = tmp_path / "full.json"
    path.write_text(backup_of(entries_of(*history)))
    visit(page, site)
    open_data(page)
    restore(page, path)
    expect_outcome(page, "Restored 11,000 finished games")
    expect_outcome(page, "isn't room to bring back")
    best = max(history, key=lambda game: game.score)
    expected = entries_of(best, history[20].without_replay(), *history[-100:])
    assert expected.items() <= stored(page, "game:").items()


def test_a_reset_during_a_game_says_that_it_is_done(page, site):
    store(page, site, entries_of(played("race")))
    fill_storage(page)
    visit(page, site, "#/storm/5")
    page.keyboard.press("?")
    open_data(page)
    button(page, "Reset").click()
    confirm(page, "Erase everything?", "Erase everything")
    expect(notice(page, "Everything was erased.")).to_be_visible()
    assert stored(page, "game:") == {}


def test_five_thousand_games_fit_with_their_replays(page, site):
    history = long_history(5000)
    store(page, site, entries_of(*history))
    visit(page, site, "#/race/501")
    finish(page, "race")
    go(page, f"#/replay/{history[0].ref}")
    expect(page.get_by_test_id("caption")).to_have_text("The start")
    expect(page.locator("#notices .notice")).to_have_count(0)
    go(page, "#/")
    open_data(page)
    expect(page.get_by_test_id("holdings")).to_contain_text("5,001 finished games")
    assert len(stored(page, "game:")) == 5001


def test_two_tabs_keep_both_games_and_count_a_shared_one_once(page, site):
    store(page, site, unfinished("storm")[0].storage)
    other = page.context.new_page()
    visit(page, site, "#/race/1")
    visit(other, site, "#/race/2")
    for tab in (page, other):
        finish(tab, "race")
    assert sorted(key.split(":")[1] for key in stored(page, "game:")) == ["race.1", "race.2"]

    for tab in (page, other):
        go(tab, "#/storm/7")
        expect(tab.get_by_test_id("row")).to_have_count(4)
    finish(page, "storm")
    first = stored(page, "game:storm")
    finish(other, "storm")
    expect(notice(other, "already finished in another tab")).to_be_visible()
    assert len(first) == 1
    assert stored(other, "game:storm") == first
    assert stored(other, "save:") == {}


def test_reset_asks_first_and_leaves_the_neighbours_alone(page, site):
    store(page, site, entries_of(played("race")) | unfinished("storm")[0].storage)
    foreign = {"wordarcade": "1", "other:wordarcade:game": "2"}
    page.evaluate("foreign => Object.assign(localStorage, foreign) && 0", foreign)
    page.evaluate("caches.open('other').then(cache => cache.put('/x', new Response('kept')))")
    visit(page, site)
    open_data(page)
    before = stored(page)
    button(page, "Reset").click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Erase everything?")).to_have_count(0)
    assert stored(page) == before

    button(page, "Reset").click()
    confirm(page, "Erase everything?", "Erase everything")
    expect(page.get_by_test_id("holdings")).to_contain_text("0 finished games and 0 unfinished")
    expect(page.get_by_test_id("unfinished")).to_have_count(0)
    expect(page.locator("#race-best")).to_be_empty()
    left = copy_storage(page)
    assert all(left.pop(f"wordarcade-{time}").isdecimal() for time in ("stored", "reset"))
    assert left == foreign
    assert page.evaluate("caches.match('/x').then(response => response.text())") == "kept"


@pytest.mark.parametrize("prompts", [False, True], ids=["Chromium", "Firefox"])
def test_persistence_is_asked_for_once_and_never_by_a_bare_prompt(new_page, site, prompts):
    page = new_page(**{"user_agent": "Mozilla/5.0 Gecko/20100101 Firefox/150.0"} if prompts else {})
    page.add_init_script(
        """navigator.storage.persist = async () => {
            sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
            throw new TypeError("No");
        }"""
    )
    visit(page, site, "#/race/5")
    assert page.evaluate("sessionStorage.asked") is None
    finish(page, "race")
    if prompts:
        expect(notice(page, "may erase your games")).to_be_visible()
        assert page.evaluate("sessionStorage.asked") is None
        button(page, "Keep my games").click()
        expect(notice(page, "no promise")).to_be_visible()
    assert eventually(page, "sessionStorage.asked") == "1"
    page.reload()
    go(page, "#/race/6")
    finish(page, "race")
    go(page, "#/")
    open_data(page)
    assert page.evaluate("sessionStorage.asked") == "1"
    expect(page.locator("#notices .notice")).to_have_count(0)
    button(page, "Keep my games").click()
    expect_outcome(page, "no promise")


def test_damaged_entries_are_set_aside_and_newer_ones_left_untouched(page, site):
    good, cut, newer = (played("race", number) for number in (1, 2, 3))
    damaged = {
        f"game:{cut.ref}": entries_of(cut)[f"game:{cut.ref}"][:90],
        "save:storm.9.2200:abc": "\u0000<b>junk",
        "options": "{",
    }
    future = {f"game:{newer.ref}": "3|1|something else"}
    store(page, site, entries_of(good) | damaged | future)
    visit(page, site)
    expect(notice(page, "Set aside 3 damaged items")).to_be_visible()
    expect(notice(page, "newer version")).to_be_visible()
    expect(page.locator("#race-best")).to_have_text(f"Best {good.score:,}")
    assert sorted(stored(page, "damaged:").values()) == sorted(damaged.values())

    go(page, "#/race/5")
    finish(page, "race")
    assert future.items() <= stored(page).items()


def test_settings_nested_beyond_reason_are_set_aside(page, site):
    store(page, site, {"options": "[" * 200_000})
    visit(page, site, "#/race/5")
    expect(notice(page, "Set aside 1 damaged item")).to_be_visible()


def test_unfinished_games_are_listed_resumed_and_discarded(page, site):
    tab, boards = unfinished(*KINDS)
    store(page, site, tab.storage)
    visit(page, site)
    games = page.get_by_test_id("unfinished").get_by_role("listitem")
    page.get_by_text("1 more unfinished").click()
    expect(games).to_have_count(3)
    for kind, board in boards.items():
        games.locator(f"a[href*='{kind}.7']").click()
        expect_phase(page, "running" if kind == "storm" else "paused")
        expect_figure(page, "score", board["score"])
        button(page, "Exit").click()

    discard = page.get_by_role("button", name="Discard WordRace")
    discard.click()
    confirm(page, "Discard this game?", "Keep it")
    assert len(stored(page, "save:")) == 3
    discard.click()
    confirm(page, "Discard this game?", "Discard")
    expect(games).to_have_count(2)
    assert sorted(key[5:10] for key in stored(page, "save:")) == ["storm", "timed"]


def test_the_saved_board_and_home_are_painted_before_the_engine_answers(page, site):
    tab, boards = unfinished("storm", "race")
    best = played("timed")
    store(page, site, tab.storage | entries_of(best))
    visit(page, site)
    go(page, "#/storm/7")
    expect(page.get_by_test_id("row")).to_have_count(4)
    entry = letters(page, "entry")
    hold_engine_back(page)

    page.reload()
    expect(page.get_by_test_id("row")).to_have_count(4)
    expect_figure(page, "score", boards["storm"]["score"])
    assert letters(page, "entry") == entry
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    page.evaluate("releaseEngine()")

    go(page, "#/race/7")
    begin(page)
    page.reload()
    expect_phase(page, "paused")
    assert letters(page, "letter-list") == ""

    page.goto(site.url + "?again")
    expect(page.get_by_test_id("unfinished").get_by_role("listitem")).to_have_count(2)
    expect(page.locator("#timed-best")).to_have_text(f"Best {best.score:,}")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")


def test_damaged_paint_caches_do_no_harm(page, site):
    store(page, site, unfinished("storm")[0].storage)
    visit(page, site)
    go(page, "#/storm/7")
    expect(page.get_by_test_id("row")).to_have_count(4)
    store(page, site, {})
    home, board = (json.loads(stored(page)[f"view:{slot}"]) for slot in ("home", "board"))

    def damage(kept, view):
        return json.dumps([*kept[:2], view])

    odd_board = {
        **board[2]["board"],
        "rows": [{"kind": "guess", "letters": None, "marks": 3}],
        "entry": 5,
    }
    for home_view, board_view in (
        ("{", "null"),
        (damage(home, {**home[2], "unfinished": [None]}), damage(board, {"board": 1})),
        (damage(home, {"dailies": [{}]}), damage(board, {**board[2], "board": odd_board})),
    ):
        store(page, site, {"view:home": home_view, "view:board": board_view})
        visit(page, site, "#/storm/7")
        expect(page.get_by_test_id("row")).to_have_count(4)
        go(page, "#/")
        expect(page.get_by_test_id("unfinished").get_by_role("listitem")).to_have_count(1)
