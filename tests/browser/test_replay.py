"""Replaying a finished game: stepping, seeking, playing, pausing and speed."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import entries_of, expect_figure, go, played, stop_clock
from tests.browser.player import button, store, stored, unfold_result, visit
from tests.engine.driver import Tab
from wordarcade.core.playback import play_through
from wordarcade.games import KINDS


def open_replay(page, site, game):
    """With the page's clock stopped, so that frames pass only when the test says."""
    page.clock.install()
    store(page, site, entries_of(game))
    visit(page, site, f"#/game/{game.ref}")
    unfold_result(page)
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_test_id("caption")).to_have_text("The start")
    stop_clock(page)
    return page.get_by_role("slider", name="Position")


def score_after(game, count):
    moves = game.move_list()[:count]
    return play_through(game.before_first_move(), moves, moves[-1].time).score


def frame_of(game, index):
    return Tab(entries_of(game)).ask("replay", ref=game.ref, frame=index)


@pytest.mark.parametrize("kind", KINDS)
def test_a_replay_steps_seeks_plays_and_pauses(page, site, kind):
    game = played(kind)
    position = open_replay(page, site, game)
    caption = page.get_by_test_id("caption")
    frames = [0]
    for count in range(1, 7):
        button(page, "Next move").click()
        expect(position).not_to_have_value(str(frames[-1]))
        expect_figure(page, "score", score_after(game, count))
        frames.append(position.input_value())
    button(page, "Previous move").click()
    expect(position).to_have_value(frames[5])
    expect_figure(page, "score", score_after(game, 5))

    position.press("End")
    expect(caption).to_have_text("Game over")
    expect_figure(page, "score", game.score)
    position.click()
    expect(caption).not_to_have_text("Game over")
    middle = frame_of(game, int(position.input_value()))
    assert 0 < middle["score"] < game.score
    expect_figure(page, "score", middle["score"])
    position.press("Home")
    expect_figure(page, "score", 0)

    for frame, speed in enumerate((1, 8, 0.5)):
        page.get_by_label("Speed").select_option(str(speed))
        button(page, "Play").click()
        expect(button(page, "Pause")).to_be_visible()
        wait = frame_of(game, frame)["hold"] / speed
        page.clock.run_for(int(wait) - 1)
        # Neither a moment too few nor a long pause moves it on.
        button(page, "Pause").click()
        expect(button(page, "Play")).to_be_visible()
        page.clock.run_for(10_000)
        button(page, "Play").click()
        expect(button(page, "Pause")).to_be_visible()
        expect(position).to_have_value(str(frame))
        page.clock.run_for(int(wait) + 1)
        expect(position).to_have_value(str(frame + 1))
        button(page, "Pause").click()
    assert stored(page, "game:") == entries_of(game)


def test_a_replay_stops_at_the_end_starts_over_and_can_be_left_playing(page, site):
    position = open_replay(page, site, played("storm"))
    page.clock.resume()
    page.get_by_label("Speed").select_option("8")
    position.fill(str(int(position.get_attribute("max")) - 3))
    expect(page.get_by_test_id("caption")).not_to_have_text("The start")
    button(page, "Play").click()
    expect(page.get_by_test_id("caption")).to_have_text("Game over")
    button(page, "Play").click()
    expect(page.get_by_test_id("caption")).not_to_have_text("Game over")
    expect(button(page, "Pause")).to_be_visible()

    go(page, "#/race/5")
    expect(page.get_by_test_id("cover")).to_be_visible()
    page.clock.run_for(5000)
    button(page, "Begin").click()
    expect(page.locator("main.game")).to_have_attribute("data-phase", "running")


def test_a_replay_answers_to_space_and_arrows_and_plays_on_after_a_seek(page, site):
    game = played("storm")
    position = open_replay(page, site, game)
    page.keyboard.press("ArrowRight")
    expect(position).to_have_value(str(frame_of(game, 0)["forward"]))
    page.keyboard.press("ArrowLeft")
    expect(position).to_have_value("0")
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    position.fill("10")
    expect(page.get_by_test_id("caption")).to_have_text(frame_of(game, 10)["caption"])
    expect(button(page, "Pause")).to_be_visible()


def test_a_held_space_acts_once_and_a_held_slider_holds_the_replay(page, site):
    position = open_replay(page, site, played("storm"))
    for _ in range(2):
        page.keyboard.down("Space")
        expect(button(page, "Pause")).to_be_visible()
    page.keyboard.up("Space")
    position.hover()
    page.mouse.down()
    expect(page.get_by_test_id("caption")).not_to_have_text("The start")
    held = int(position.input_value())
    page.clock.run_for(10_000)
    page.mouse.up()
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()
    expect(position).to_have_value(str(held))
