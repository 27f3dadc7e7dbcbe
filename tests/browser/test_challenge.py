"""Challenge links between profiles, ghosts, bad links and the ways of sharing."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    begin,
    entries_of,
    expect_figure,
    expect_phase,
    finish,
    go,
    played,
    stop_clock,
)
from tests.browser.player import button, letters, store, stored, visit
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.core.playback import play_through
from wordarcade.games import KINDS
from wordarcade.records.challenge import encode_challenge
from wordarcade.records.record import encode_record

MARKUP = "<img src=x onerror=alert(1)><b>Me"
FRIENDS_OPTIONS = (
    '{"format":1,"lengths":5,"levels":4,"firstRace":"a","firstStorm":"a","firstTimed":"a"}'
)


def open_challenge(page, site, game):
    store(page, site, entries_of(game))
    visit(page, site, f"#/game/{game.ref}")
    button(page, "Challenge a friend").click()
    return page.get_by_label("Text to share")


def link_to(game, name="Sender"):
    return f"#/challenge/{game.setup.kind}/{encode_challenge(game, name)}"


def packed(data):
    return f"1-{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}0"


def follow_clocked_ghost(page, game):
    stop_clock(page)
    begin(page)
    scores = []
    for second in (20, 40, 60):
        page.clock.fast_forward(20_000)
        moves = [move for move in game.move_list() if move.time <= second * 1000]
        earned = play_through(
            game.before_first_move(), moves, moves[-1].time if moves else 0
        ).earned
        scores.append(earned + (second if game.setup.kind == "race" else 0))
        expect_figure(page, "rival-score", scores[-1])
    assert scores == sorted(set(scores))
    button(page, "Pause").click()
    page.clock.resume()


def follow_untimed_ghost(page, game):
    """The friend makes the sender's first moves, so that the two stay level turn by turn."""
    tab = Tab()
    tab.open(f"#/storm/{game.setup.number}")
    for move in game.move_list()[:6]:
        typed = bots.missing(tab.game.pattern, move.text) if move.text else "?"
        if move.text:
            tab.type(typed)
        else:
            tab.act("hint")
        page.keyboard.type(typed)
        expect_figure(page, "turns-left", tab.board["turnsLeft"])
        expect_figure(page, "rival-score", tab.board["score"])
    assert tab.board["score"] > 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_friend_plays_the_same_game_against_the_ghost(new_page, site, kind):
    game = played(kind)
    secrets = set(re.findall("[a-z]{5,}", game.dealt.lower())) or {game.best.word}
    sender = new_page(permissions=["clipboard-read", "clipboard-write"])
    box = open_challenge(sender, site, game)
    unnamed = box.input_value()
    sender.get_by_label("Your name").fill(MARKUP)
    expect(box).not_to_have_value(unnamed)
    button(sender, "Copy").click()
    expect(sender.get_by_role("dialog")).to_contain_text("Copied.")
    *words, link = sender.evaluate("navigator.clipboard.readText()").splitlines()
    assert len(words) <= 5
    assert f"{game.score:,}" in words[1]
    assert not secrets & set(re.findall("[a-z]+", " ".join(words).lower()))
    assert link.startswith(site.url + "#")
    assert len(link) < 2000
    sender.close()

    friend = new_page()
    friend.clock.install()
    store(friend, site, {"options": FRIENDS_OPTIONS})
    visit(friend, site, link.removeprefix(site.url))
    expect_figure(friend, "rival-score", 0)
    expect(friend.locator(".gauge.rival-score dt")).to_have_text(MARKUP)
    shown = friend.locator("#screen").inner_html().lower()
    assert not secrets & set(re.findall("[a-z]+", re.sub('class="[^"]*"', "", shown)))
    (follow_untimed_ghost if kind == "storm" else follow_clocked_ghost)(friend, game)
    finish(friend, kind)

    own = int(friend.get_by_test_id("score").inner_text())
    table = friend.get_by_test_id("comparison")
    expect(table.get_by_role("columnheader")).to_contain_text(["You", MARKUP])
    expect(table.get_by_role("row", name="Score").get_by_role("cell")).to_have_text(
        [f"{own:,}", f"{game.score:,}"]
    )
    expect(friend.get_by_test_id("verdict")).to_have_text(f"Behind by {game.score - own:,}")
    expect(friend.locator("#screen img")).to_have_count(0)
    options = json.loads(stored(friend)["options"])
    progress = {name: options[name] for name in ("lastStorm", "habit") if name in options}
    assert options == json.loads(FRIENDS_OPTIONS) | progress
    [key] = stored(friend, "game:")
    assert key.startswith(f"game:{game.setup.code}:")


def test_racing_your_own_best_is_an_unrated_second_attempt(page, site):
    games = [played("race", number) for number in (1, 2)]
    best = max(games, key=lambda game: game.score)
    store(page, site, entries_of(*games))
    visit(page, site, "#/stats/race")
    button(page, "Race it").click()
    expect(page.locator(".bar h1")).to_contain_text(f"No. {best.setup.number}")
    finish(page, "race")
    expect(page.get_by_test_id("comparison")).to_contain_text("Your ghost")
    expect(page.get_by_test_id("comparison")).to_contain_text(f"{best.score:,}")
    expect(page.get_by_test_id("game-over")).to_contain_text("Not rated")


def test_bad_links_name_their_cause_and_stray_punctuation_does_no_harm(page, site):
    game = played("race")
    link, start = link_to(game), "#/challenge/race/"
    altered = link[:-3] + ("A" if link[-3] != "A" else "B") + link[-2:]
    newer = b"\n3" + encode_record(game).encode()[1:]
    visit(page, site)
    for bad, cause in (
        (link[:-40], "cut off"),
        (altered, "checksum"),
        (link.replace("/2-", "/3-"), "newer version"),
        (start + "1-" + "A" * 66_000, "over 64 KB"),
        (start + packed(newer), "newer version"),
        (start + packed(b"a" * 20_000_000), "over 1 MB"),
        ("#/challenge", "cut off"),
    ):
        go(page, bad)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)
    assert stored(page) == {}

    for stray in (".", ").", "!", "”", ">", "_", "%20", "?utm_source=chat"):
        go(page, "#/")
        expect(page.locator("#home")).to_be_visible()
        go(page, link + stray)
        expect(page.get_by_test_id("cover")).to_contain_text("Your rival: Sender")


def test_the_ghosts_score_comes_from_its_moves(page, site):
    game = played("race")
    boast = encode_record(replace(game, score=999_999))
    visit(page, site, "#/challenge/race/" + packed(f"Boaster\n{boast}".encode()))
    finish(page, "race")
    expect(page.get_by_test_id("verdict")).to_have_text(f"Behind by {game.score - 102:,}")


def test_an_unfinished_challenge_survives_a_reload(page, site):
    visit(page, site, link_to(played("storm")))
    page.keyboard.type("q" * (len(letters(page, "entry")) - 1) * 2)  # The first is only explained.
    expect_figure(page, "turns-left", 22)
    go(page, "#/")
    expect(page.get_by_test_id("unfinished")).to_contain_text("Challenge")
    page.reload()
    page.get_by_role("link", name="Resume").click()
    expect_phase(page, "running")
    expect(page.locator(".gauge.rival-score dt")).to_have_text("Sender")


def test_sharing_claims_success_only_when_it_is_real(page, site):
    def provide(name, value):
        described = f"{{ value: {value}, configurable: true }}"
        page.evaluate(f"void Object.defineProperty(navigator, '{name}', {described})")

    def expect_left_to_the_player():
        expect(status).to_contain_text("copy it yourself")
        selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
        assert selected == box.input_value()
        expect(box).to_be_focused()
        page.keyboard.press("Escape")
        button(page, "Challenge a friend").click()
        expect(status).to_be_empty()

    refuse = "() => Promise.reject(new DOMException('No', 'NotAllowedError'))"
    box = open_challenge(page, site, played("race"))
    status = page.get_by_role("dialog").locator("[role=status]")
    expect(box).to_be_visible()
    expect(button(page.get_by_role("dialog"), "Share")).to_have_count(0)
    provide("share", refuse)
    for clipboard in ("undefined", f"{{ writeText: {refuse} }}"):
        provide("clipboard", clipboard)
        button(page, "Copy").click()
        expect_left_to_the_player()
    button(page.get_by_role("dialog"), "Share").click()
    expect_left_to_the_player()

    provide("share", "async data => { window.sent = data.text; }")
    button(page.get_by_role("dialog"), "Share").click()
    expect(status).to_have_text("Shared.")
    assert page.evaluate("sent") == box.input_value()
    page.get_by_label("Your name").fill("Later")
    expect(status).to_be_empty()
