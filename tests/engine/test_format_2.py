"""The frozen samples of what came with backup format 2: lists, events, results and the notebook."""

import json
from pathlib import Path

import pytest

from tests.engine.driver import Tab
from tests.engine.lists import answer
from tests.engine.parties import paste, rows
from tests.engine.scenes import pick, restore
from wordarcade.records.record import decode_record

SAMPLES = Path(__file__).parent / "samples" / "format-2"
RECEIVED = {
    ("Week 3", "Zoë"): [40],
    ("Word club", "李小龍"): [4501, 286],
    ("WordStorm No. 7", "Sam"): [142],
}


def sample(name):
    return (SAMPLES / f"{name}.json").read_text(encoding="utf-8")


def received(tab):
    return {
        (board["title"], row["name"]): [cell["score"] for cell in row["cells"]]
        for board in tab.ask("list_boards")
        for row in rows(tab, board["id"])
        if not row["you"]
    }


@pytest.mark.parametrize(("name", "words"), [("word-lists", 7), ("backup", 4)])
def test_a_backup_restores_whole_and_its_list_games_score_the_same(name, words):
    """A list's record holds no dealt words, so this also pins its order and its blanks."""
    tab = Tab()
    restore(tab, sample(name))
    assert json.loads(tab.ask("backup"))["entries"] == json.loads(sample(name))["entries"]
    assert [kept["count"] for kept in tab.ask("word_lists")] == [words, words]
    records = [decode_record(text) for key, text in tab.storage.items() if key.startswith("game:")]
    assert [record.rebuild().score for record in records] == [record.score for record in records]
    assert len(records) == 2


def test_a_backup_brings_its_boards_and_its_notebook():
    tab = Tab()
    restore(tab, sample("backup"))
    assert received(tab) == RECEIVED
    noted = tab.ask("notebook_page", page=0, today=tab.today)["words"]
    assert pick(noted, "spelling", "due") == [("école", "2027-01-03"), ("yacht", "2027-01-05")]
    assert (noted[0]["meaning"], tab.notices) == ("school", [])


def test_links_to_results_make_the_same_boards():
    tab, links = Tab(), json.loads(sample("links"))
    for name in ("listResult", "eventResult", "challenge"):
        assert paste(tab, links[name]) == ["added"]
    assert received(tab) == RECEIVED
    assert tab.ask("event_page", link=links["event"])["joined"]


@pytest.mark.parametrize("kind", ["timed", "storm"])
def test_a_link_to_a_list_plays_its_words(kind):
    tab = Tab()
    tab.open(json.loads(sample("links"))[kind])
    while not tab.ended:
        answer(tab)
    assert (tab.board["kind"], tab.board["listName"]) == (kind, "Week 3")
    assert sorted(tab.game.word_outcomes()) == [
        (word, "right", ()) for word in ("ecole", "friend", "necessary", "rhythm")
    ]


def test_an_event_with_a_list_opens_from_its_links_and_from_storage():
    event = json.loads(sample("event"))
    pasted = Tab()
    assert paste(pasted, event["result"]) == ["added"]
    assert pasted.ask("event_page", link=event["event"])["id"] == event["board"]
    for tab in (pasted, Tab(event["storage"])):
        assert received(tab) == {("Word club", "Zoë"): event["scores"]}
