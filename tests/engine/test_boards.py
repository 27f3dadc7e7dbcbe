"""Scoreboards: finding results, ranking them, and keeping, exporting and removing them."""

import csv
import html
import json
import quopri
import textwrap
from functools import cache
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, answer, list_address, packed
from tests.engine.parties import (
    SITE,
    next_game,
    organise,
    paste,
    planned,
    result_of,
    rows,
    spelling_class,
    take_part,
)
from tests.engine.scenes import keys_of, pick, restore, run_out, started
from tests.engine.setups import setup_of
from wordarcade.records.record import Record, decode_record
from wordarcade.together.ranking import Entrant, Go, place_entrants

FORMAT_1 = Path(__file__).parent / "samples/format-1"
GAMES = [setup_of("race", 1), setup_of("storm", 1)]


def player(name, *scores, **fields):
    goes = [
        Go(Record(setup, "a", 0, 0, "2027-01-02", score=score, **fields), "")
        for setup, score in zip(GAMES, scores, strict=False)
        if score is not None
    ]
    return Entrant(name, name, goes)


def order(*players):
    return [(row.name, row.place, row.points) for row in place_entrants(players, GAMES)]


def test_games_weigh_the_same_whatever_their_scores():
    assert order(player("A", 5000, 10), player("B", 10, 11)) == [("A", 1, 3), ("B", 1, 3)]


def test_ties_share_their_points_and_a_missing_game_earns_none():
    players = player("A", 9, 9), player("B", 5, 0), player("C", 5), player("D", 1, 3)
    assert order(*players) == [("A", 1, 8), ("B", 2, 4.5), ("D", 3, 4), ("C", 4, 2.5)]


@pytest.mark.parametrize("advantage", [{"attempt": 2}, {"slow": 3}, {"practice": True}])
def test_an_advantage_is_placed_after_every_first_attempt(advantage):
    [first, second] = place_entrants([player("A", 900, **advantage), player("B", 1)], GAMES[:1])
    assert (first.name, second.cells[0].handicapped, len(second.cells[0].remarks)) == ("B", True, 1)


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=8), st.randoms()
)
def test_each_game_hands_out_the_same_points_in_any_order_of_arrival(scores, dice):
    players = [player(str(at), *both) for at, both in enumerate(scores)]
    ranked = place_entrants(players, GAMES)
    for game in (0, 1):
        assert sum(row.cells[game].points for row in ranked) == sum(range(len(players) + 1))
    assert place_entrants(dice.sample(players, len(players)), GAMES) == ranked


@cache
def club():
    """An event, and three players' links to their results."""
    _, event = organise(planned("storm", 5), planned("timed", 5))
    names = ("Sam", "sam", "=李;@x")
    return event, [
        SITE + result_of(take_part(event, name, at), event) for at, name in enumerate(names)
    ]


def wrapped(text, width, quoting=""):
    return "\r\n".join(
        quoting + line for line in textwrap.wrap(text, width, break_on_hyphens=False)
    )


MANGLINGS = {
    "punctuated": lambda link: f"(<{link}>).",
    "tracked": lambda link: f"{link}?utm_source=chat&amp;x=1",
    "run into words": lambda link: f"{link}\n{'and then some more words ' * 20}",
    "wrapped": lambda link: wrapped(link, 76),
    "wrapped in its route": lambda link: wrapped(link, len(SITE) + 4),
    "quoted twice": lambda link: wrapped(link, 70, "> > "),
    "quoted in HTML": lambda link: html.escape(wrapped(link, 70, "> ")).replace("\r\n", "<br>"),
    "HTML entities": lambda link: link.replace("/", "&#x2F;").replace("-", "&#45;"),
    "soft breaks": lambda link: "<wbr>".join(textwrap.wrap(link, 20)),
    "zero-width breaks": lambda link: "\u200b".join(textwrap.wrap(link, 9)),
    "quoted-printable": lambda link: quopri.encodestring(link.encode()).decode(),
    "redirected": lambda link: f"https://mail.example/?url={quote(link, safe='')}&data=05",
    "Markdown": lambda link: "[mine](" + link.replace("_", r"\_") + ")",
    "JSON": lambda link: json.dumps({"text": link}).replace("/", r"\/"),
    "UTF-16 read as UTF-8": lambda link: link.encode("utf-16").decode(errors="replace"),
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_results_are_found_however_a_chat_has_treated_them(mangle):
    event, links = club()
    chat = "\n".join(f"[10:0{at}] Sam: mine! {mangle(link)}" for at, link in enumerate(links))
    tab = Tab()
    assert paste(tab, f"Play here: {SITE}{event['link']}\n{chat}") == ["added"] * 3
    assert paste(tab, " ".join(links)) == ["known"] * 3


def test_a_bad_link_is_named_by_the_words_before_it_and_harms_no_other():
    _, (first, second, _) = club()
    chat = f"Kim: {first}\nLee: here is mine {second[:300]}…\nKim: {first}"
    added, cut, known = paste(Tab(), chat)
    assert (added, "cut off" in cut, known) == ("added", True, "known")
    assert Tab().ask("find_results", text=chat)[1]["after"] == "Lee: here is mine"


def test_too_much_is_refused_by_its_limit():
    with pytest.raises(RefusalError, match="over 5 MB"):
        paste(Tab(), "a" * 5_000_001)
    with pytest.raises(RefusalError, match="over 1,000 results"):
        paste(Tab(), "#/result/2-a " * 1001)


def test_two_players_may_share_a_name_and_one_may_send_twice():
    organiser, event = organise(planned("storm", 5), planned("timed", 5))
    sam, other = take_part(event, "Sam", 1, games=1), take_part(event, "Sam", 1)
    early = result_of(sam, event)
    assert paste(organiser, f"{early} {result_of(other, event)}") == ["added", "added"]
    assert [(row["name"], row["cells"][1] is None) for row in rows(organiser, event["id"])] == [
        ("Sam (2)", False),
        ("Sam", True),
    ]
    play(sam, next_game(sam, event), 1)
    assert paste(organiser, f"{result_of(sam, event)} {early}") == ["added", "known"]
    assert pick(rows(organiser, event["id"]), "place", "tied", "points") == [(1, True, 3)] * 2
    sam.choose(name="Kim")
    again = organiser.ask("receive_result", link=result_of(sam, event), stamp=organiser.stamp())
    assert (again["outcome"], again["listedAs"]) == ("known", "Sam")


def test_a_daily_gets_the_same_board_and_counts_each_players_first_attempt():
    friend, tab, sent, scores = Tab(), Tab(), [], []
    friend.choose(name="Kim")
    play(friend, "#/daily/storm", 1)
    number = friend.board["number"]
    for seed in (2, None):
        sent.append(friend.ask("share")["link"])
        scores.append(friend.board["score"])
        if seed:
            play(friend, f"#/storm/{number}", seed)
    assert paste(tab, " ".join(reversed(sent))) == ["added", "added"]
    [listed] = tab.ask("list_boards")
    assert listed["title"] == "WordStorm daily, 2027-01-02"
    tab.open(tab.ask("scoreboard", board=listed["id"])["link"])
    run_out(tab)
    assert (tab.board["daily"], tab.ask("result")["board"]) == ("2027-01-02", listed["id"])
    kim, you = rows(tab, listed["id"])
    assert pick(kim["cells"], "score", "later") == [(scores[0], scores[1:])]
    assert (kim["name"], you["name"]) == ("Kim", "You")


def test_a_rival_from_the_first_release_is_on_its_board_until_removed():
    tab = Tab(json.loads((FORMAT_1 / "storage.json").read_text()))
    games = [decode_record(tab.storage[key]) for key in keys_of(tab, "game:")]
    answered = next(game for game in games if game.rival)
    tab.open(f"#/game/{answered.ref}")
    result = tab.ask("result")
    [theirs] = [row for row in rows(tab, result["board"]) if not row["you"]]
    assert theirs["cells"][0]["score"] == result["rival"]["score"]
    link = f"#/challenge/{answered.setup.kind}/{answered.rival}"
    assert paste(tab, link) == ["known"]
    tab.ask("remove_results", board=result["board"], player=theirs["id"])
    assert pick(rows(tab, result["board"]), "you") == [(True,)]


def with_club():
    event, links = club()
    tab = Tab()
    paste(tab, " ".join(links))
    return tab, event


def test_watching_a_replay_before_playing_uses_up_the_first_attempt():
    tab, event = with_club()
    tab.ask("watch_unplayed", board=event["id"], game=0)
    board = tab.ask("scoreboard", board=event["id"])
    assert pick(board["games"], "played", "seen") == [(False, True), (False, False)]
    row = board["rows"][0]
    end = tab.ask("replay", ref=row["cells"][0]["replay"], frame=9999)
    assert (end["score"], end["sender"]["board"]) == (row["cells"][0]["score"], event["id"])
    next_game(tab, event)
    assert tab.board["repeat"]


def test_boards_travel_in_backups_and_can_be_removed():
    tab, event = with_club()
    before, other = rows(tab, event["id"]), Tab()
    assert "Added 1 event" in restore(other, tab.ask("backup"))
    assert rows(other, event["id"]) == before
    other.ask("remove_results", board=event["id"], player=before[0]["id"])
    assert {row["id"] for row in rows(other, event["id"])} == {row["id"] for row in before[1:]}
    other.ask("remove_results", board=event["id"], player=None)
    assert (other.ask("list_boards"), keys_of(other, ("event:", "received:"))) == ([], [])
    with pytest.raises(RefusalError, match="not in this browser"):
        rows(other, event["id"])


@pytest.mark.parametrize("damage", ["", "[]", '{"event": 1}', "Sam\n1|1|x"])
def test_a_damaged_entry_is_set_aside_and_its_link_mends_the_board(damage):
    tab, event = with_club()
    tab.storage |= dict.fromkeys([f"event:{event['id']}", keys_of(tab, "received:")[0]], damage)
    assert sorted(paste(tab, " ".join(club()[1]))) == ["added", "known", "known"]
    assert (len(rows(tab, event["id"])), len(keys_of(tab, "damaged:"))) == (3, 2)


def test_the_csv_keeps_names_as_text_and_tells_excel_its_encoding():
    tab, event = with_club()
    text = tab.ask("board_spreadsheet", board=event["id"])
    assert text.startswith("\ufeffPlace,Name,Points,1. WordStorm score,")
    lines = list(csv.DictReader(text.splitlines()))
    assert {line["Name"] for line in lines} == {"Sam", "sam (2)", "'=李;'@x"}
    shown = [row["cells"][1]["score"] for row in rows(tab, event["id"])]
    assert [int(line["2. Timed WordStorm score"]) for line in lines] == shown


def test_racing_your_own_ghost_makes_no_board():
    tab = started("#/storm/5")
    tab.open(tab.ask("race_own", ref=run_out(tab), stamp=tab.stamp()))
    run_out(tab)
    assert (tab.ask("result")["board"], tab.ask("list_boards")) == ("", [])


def test_a_lists_board_shows_the_most_missed_words_and_who_typed_what():
    teacher, event = organise(planned("timed", word_list=packed(SPELLINGS), blanks=5))
    assert paste(teacher, "\n".join(spelling_class(event, 4))) == ["added"] * 4
    [game] = teacher.ask("scoreboard", board=event["id"])["games"]
    assert pick(game["list"]["missed"], "word", "missedBy", "players") == [
        ("accommodate", 3, 4),
        ("because", 2, 4),
        ("believe", 1, 4),
    ]
    assert game["list"]["missed"][1]["spellings"] == [
        {"typed": "x" * 7, "names": ["Pupil 2", "Pupil 3"]}
    ]
    lines = csv.DictReader(teacher.ask("board_spreadsheet", board=event["id"]).splitlines())
    assert [line["1. because"] for line in lines] == ["✓", "✓", "x" * 7, "x" * 7]


def test_a_list_that_was_sent_by_itself_gets_a_board_too():
    pupil, teacher = started(list_address(["yacht"], blanks=5)), Tab()
    answer(pupil, right=False)
    pupil.act("skip")
    sent = pupil.ask("share")["link"]
    assert sent.startswith("#/result/")
    assert (paste(teacher, sent), paste(pupil, sent)) == (["added"], ["own"])
    [listed] = teacher.ask("list_boards")
    [game] = teacher.ask("scoreboard", board=listed["id"])["games"]
    assert (listed["title"], game["list"]["missed"][0]["spellings"][0]["typed"]) == (
        "Week 3",
        "xxxxx",
    )
