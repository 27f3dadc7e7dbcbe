"""Making an event, playing it over several visits, and sending its result."""

from dataclasses import replace

import pytest

from arcadesite.ladders import model_game
from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.fallible import record_of
from tests.engine.parties import (
    SITE,
    next_game,
    organise,
    paste,
    planned,
    result_of,
    rows,
    take_part,
)
from tests.engine.scenes import pick, run_out
from wordarcade.games import KINDS
from wordarcade.records.challenge import bare_line
from wordarcade.records.packing import pack, unpack
from wordarcade.records.record import decode_record, encode_record
from wordarcade.together.event import Event
from wordarcade.together.results import decode_result, result_link


def test_games_come_in_order_with_the_organisers_settings_across_visits():
    _, event = organise(planned("storm", 5, lengths=5), planned("timed"))
    tab = Tab()
    tab.choose(name="Ada", lengths=1)
    assert (result_of(tab, event), tab.ask("list_boards")) == ("", [])
    ref = play(tab, next_game(tab, event), turns=2)
    assert ref.startswith("storm.5.5200:")

    tab = Tab(tab.storage)
    assert pick(tab.ask("event_page", link=event["link"])["games"], "state") == [
        ("begun",),
        ("open",),
    ]
    assert play(tab, next_game(tab, event)) == ref
    assert tab.ask("result")["event"] | {"link": ""} == {
        "title": "Word club",
        "link": "",
        "played": 1,
        "games": 2,
        "next": "timed",
    }
    assert tab.act("space") is None
    assert tab.act("enter") == "#/timed/250001"
    run_out(tab)
    assert tab.ask("result")["event"]["next"] is None
    with pytest.raises(RefusalError, match="send your result"):
        next_game(tab, event)
    assert pick(tab.ask("list_boards"), "played", "link") == [(2, event["link"])]


@pytest.mark.parametrize("kinds", [KINDS, ("race",) * 3])
def test_a_result_of_three_games_fits_a_chat_and_makes_a_board_anywhere(kinds):
    _, event = organise(*(planned(kind, at) for at, kind in enumerate(kinds, 1)), title="W" * 60)
    player = take_part(event, "Zoë", seed=1)
    link = SITE + result_of(player, event)
    assert len(link) < 2000
    stranger = Tab()
    assert paste(stranger, link) == ["added"]
    [row] = rows(stranger, event["id"])
    own = player.ask("event_page", link=event["link"])["games"]
    assert (row["name"], pick(row["cells"], "score")) == ("Zoë", pick(own, "score"))
    assert paste(player, link) == ["own"]
    assert pick(rows(player, event["id"]), "name", "you") == [("Zoë", True)]


@pytest.mark.parametrize("first", [1, 4, 7])
def test_three_wordraces_by_a_strong_player_fit_a_chat_with_every_move(first):
    goes = [record_of(model_game("race", {}, 0.8, first + at)) for at in range(3)]
    event = Event("k3v9x0qa", "Friday word club", tuple(go.setup for go in goes))
    link = result_link(event, "Alexandra", "zz81kd0w", goes)
    assert len(SITE + link) < 2000
    assert len(link) < len(pack("\n".join(bare_line(go, "zz81kd0w") for go in goes)))
    sent = decode_result(link.removeprefix("#/result/")).games
    assert [(one.record.moves, one.game.score) for one in sent] == [
        (go.moves, go.score) for go in goes
    ]
    text = unpack(link.removeprefix("#/result/"), "result")
    assert "moves can't be read" in paste(Tab(), "#/result/" + pack(text[:-3]))[0]


@pytest.mark.parametrize("turns", [0, 2, None])
def test_leaving_an_events_game_leads_back_to_the_event(turns):
    _, event = organise(planned("storm", 5), planned("timed"))
    tab = Tab()
    play(tab, next_game(tab, event), turns=turns)
    assert tab.ask("leave", how="exit") == event["link"]
    play(tab, "#/storm/6", turns=turns)
    assert tab.ask("leave", how="exit") == "#/"


def test_a_result_without_a_name_still_counts():
    organiser, event = organise(planned("storm", 5))
    assert paste(organiser, result_of(take_part(event, "", seed=1), event)) == ["added"]
    assert pick(rows(organiser, event["id"]), "name") == [("No name",)]


def test_playing_a_game_again_leaves_the_result_as_it_was():
    _, event = organise(planned("storm", 5))
    player = take_part(event, "Ada", seed=1)
    first = result_of(player, event)
    play(player, "#/storm/5", seed=2)
    assert result_of(player, event) == first


@pytest.mark.parametrize(
    ("title", "games", "cause"),
    [
        (" \u200b", [planned("race")], "a name"),
        ("Club", [], "1 to 10 games"),
        ("Club", [planned("race", number) for number in range(1, 12)], "1 to 10 games"),
        ("Club", [planned("race", 7), planned("timed", 7), planned("race", 7)], "1 and 3"),
        ("Club", [planned("race"), planned("race", "x")], "Game 2: A game number"),
    ],
)
def test_an_event_that_cannot_be_made_says_why(title, games, cause):
    with pytest.raises(RefusalError, match=cause):
        organise(*games, title=title)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 whatever comes next", "newer version"),
        ("1 a\nClub\nchess.1", "newer version"),
        ("1 a\nClub\nrace.0", "no known game"),
        ("1 a\n\u202eClub\nrace.1", "no real event"),
        ("1 a\nClub\n" + " ".join(f"race.{n}" for n in range(1, 9999)), "no real event"),
        ("Name\nsomething else", "no event"),
    ],
    ids=lambda value: value[:20],
)
def test_an_event_link_that_cannot_be_opened_says_why(text, cause):
    with pytest.raises(RefusalError, match=cause):
        Tab().ask("event_page", link=f"#/event/{pack(text)}")


def test_an_event_link_survives_punctuation_and_says_when_it_is_cut():
    _, event = organise(planned("race"))
    for ending in (".", ")!", "?utm_source=x", "/"):
        assert Tab().ask("event_page", link=event["link"] + ending)["id"] == event["id"]
    for length in range(len("#/event"), len(event["link"]) - 1):
        with pytest.raises(RefusalError, match="cut off"):
            Tab().ask("event_page", link=event["link"][:length])


def edited(link, change):
    """A result link whose one record has been replaced by the records that `change` makes."""
    *head, line = unpack(link.removeprefix("#/result/"), "result").split("\n")
    lines = map(encode_record, change(decode_record(line)))
    return "#/result/" + pack("\n".join([*head, *lines]))


def test_an_edited_result_gains_nothing():
    organiser, event = organise(planned("storm", 5))
    player = take_part(event, "Ada", seed=1)
    link = result_of(player, event)
    for change, cause in [
        (lambda go: [replace(go, setup=go.setup._replace(number=6))], "not those of its event"),
        (lambda go: [go, go], "not those of its event"),
        (lambda go: [], "not those of its event"),
        (lambda go: [replace(go, moves="")], "not finished"),
        (lambda go: [replace(go, dealt=",".join(["paper5"] * 24))], "words differ"),
    ]:
        assert cause in paste(organiser, edited(link, change))[0]
    assert rows(organiser, event["id"]) == []
    assert paste(organiser, edited(link, lambda go: [replace(go, score=9999)])) == ["added"]
    assert rows(organiser, event["id"])[0]["cells"][0]["score"] == player.board["score"]
