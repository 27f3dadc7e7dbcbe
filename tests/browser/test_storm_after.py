"""After a WordStorm game: statistics, the buzzer, and the ways into the next game."""

from tests.browser.playing import Table, number_in, timed_puzzles
from tests.engine.bots import play
from tests.engine.driver import Tab


def skip_to_the_end(table):
    table.burst(["Tab"] * 24)
    return table.wait(700)


def run_out_the_clock(table):
    table.wait(90_000)
    return table.wait(700)


def test_statistics_follow_the_finished_games(page, site):
    tab, scores, won = Tab(today="2020-01-01", epoch=1_577_880_000_000), [], 0
    for number in (11, 12, 13):
        play(tab, f"#/storm/{number}", seed=number)
        scores.append(tab.board["score"])
        won += tab.game.won
    table = Table(page, site, "#/storm/1", storage=tab.storage)
    table.type("atch")
    scores.append(skip_to_the_end(table).score)
    weights = [0.93**age for age in (3, 2, 1, 0)]
    rating = sum(w * score for w, score in zip(weights, scores, strict=True)) / sum(weights)
    shown = table.standings()
    assert (shown["Played"], shown["Won"]) == (["4", "0"], [str(won), "0"])
    assert shown["Best three"][0] == " · ".join(map(str, sorted(scores, reverse=True)[:3]))
    assert shown["Last three"][0] == " · ".join(map(str, scores[:0:-1]))
    assert shown["Rating"][0] == shown["Overall rating (provisional)"][0] == str(round(rating))

    table.go("#/timed/1")
    table.burst(" " + "".join(blanks for _, _, blanks in timed_puzzles(1)))
    shown = table.standings()
    assert (shown["Played"], shown["Won"]) == (["4", "1"], [str(won), "1"])
    assert shown["Overall rating"] == [str(round((rating + 896) / 2))]


def test_the_buzzer_then_space_enter_and_play_again(page, site):
    table = Table(page, site, "#/storm/1")
    table.burst(["Tab"] * 24 + [" ", "Enter"])
    table.wait(699)
    seen = table.press("Space", "Enter", "Escape", "Control+u")
    assert (seen.phase, seen.turns_left) == ("buzzer", 0)
    assert seen.address.startswith("#/game/storm.1.")
    table.wait(1)
    seen = table.press("Space")
    assert (seen.kind, seen.turns_left, seen.focused) == ("storm", 24, True)
    skip_to_the_end(table)
    seen = table.press("Enter")
    assert (seen.kind, seen.phase) == ("timed", "ready")
    table.press("Space")
    run_out_the_clock(table)
    seen = table.press("Space")
    assert (seen.kind, seen.phase, seen.timer) == ("timed", "running", 90)
    run_out_the_clock(table)
    seen = table.click("Play again")
    assert (seen.kind, seen.phase) == ("timed", "ready")
    table.press("Space")
    run_out_the_clock(table)
    assert table.press("Enter").kind == "storm"
    skip_to_the_end(table)
    assert table.click("Play again").kind == "storm"


def test_keys_straight_after_the_one_that_asks_for_a_game_reach_it(page, site):
    table = Table(page, site, "#/storm/1")
    skip_to_the_end(table)
    seen = table.burst(" qzx")
    assert (seen.kind, seen.entry[1:4]) == ("storm", "qzx")
    skip_to_the_end(table)
    seen = table.burst(["Enter", " ", "Tab"])
    assert (seen.kind, seen.phase) == ("timed", "running")
    assert seen.entry == timed_puzzles(number_in(seen.address))[1][1]
    run_out_the_clock(table)
    seen = table.burst([" ", "Tab", "Tab"])
    assert seen.entry == timed_puzzles(number_in(seen.address))[2][1]
    table.press("Space")
    seen = table.burst([" ", "Tab"])
    assert seen.entry == timed_puzzles(number_in(seen.address))[3][1]
