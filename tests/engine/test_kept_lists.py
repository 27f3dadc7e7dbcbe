"""Writing, keeping and sharing word lists, and what follows their games."""

import json

import pytest

from tests.engine.driver import RefusalError, Tab
from tests.engine.lists import SPELLINGS, answer, outcomes, write_list
from wordarcade.words.definitions import clue

HUNDRED = [f"{one}{other}word" for one in "abcdefghij" for other in "abcdefghij"]


def restore(tab, backup):
    return tab.ask("restore", text=backup, size=len(backup), room=None)


def play(tab, wrong=()):
    while not tab.ended:
        answer(tab, right=tab.game.asked not in wrong)
    return tab.ask("words_played")


def test_the_preview_flags_a_typo_but_allows_it():
    preview = write_list(Tab(), "Week 3\nrecieve\nisland - land in the sea\nat", name="")
    assert preview["words"] == [
        {"spelling": "recieve", "clue": "", "unknown": True},
        {"spelling": "island", "clue": "land in the sea", "unknown": False},
    ]
    assert (preview["title"], preview["leftOut"][-1]["text"]) == ("Week 3", "at")
    pupil = Tab()
    pupil.open(preview["link"])
    play(pupil)
    assert list(outcomes(pupil)) == ["recieve", "island"]


def test_a_list_past_the_limit_makes_no_link_but_is_kept_as_typed():
    tab, text = Tab(), " ".join([*HUNDRED, "extra"])
    preview = write_list(tab, text)
    assert (preview["link"], "from “extra” onwards" in preview["problem"]) == ("", True)
    assert Tab(tab.storage).ask("list_form", list_id="a")["draft"]["text"] == text
    assert write_list(tab, " ".join(HUNDRED))["link"]
    write_list(tab, " ", name="")
    assert tab.ask("word_lists") == []


def test_the_clue_is_the_writers_or_else_ours():
    tab = Tab()
    tab.open(write_list(tab, "Café: A café sells tea.\nisland")["link"])
    asked = {}
    while not tab.ended:
        word = tab.ask("asked_word")
        asked[word["spelling"]] = word["clue"]
        answer(tab)
    assert asked == {"café": "A ____ sells tea.", "island": clue("island")}


def test_a_result_opens_after_its_list_is_deleted_and_offers_the_missed_words():
    tab = Tab()
    link = write_list(tab, "\n".join(SPELLINGS))["link"]
    tab.open(link)
    first = play(tab, wrong={"weird", "who"})
    ref = tab.board["ref"]
    assert [(line["word"], len(line["typed"])) for line in first["words"][:3]] == [
        ("weird", 2),
        ("who", 2),
        ("accommodate", 0),
    ]
    tab.ask("remove_list", list_id="a")

    tab.ask("play_list", link=first["missed"], stamp=tab.stamp())
    retry = play(tab)
    assert (list(outcomes(tab)), retry["missed"]) == (["weird", "who"], "")
    assert retry["wholeResult"] == f"#/game/{ref}"

    tab.open(link)
    assert (tab.board["ref"], tab.ask("result")["verdict"]) == (ref, "13 of 15 right")
    tab.ask("play_list", link=link, stamp=tab.stamp())
    assert not tab.ended


@pytest.mark.parametrize("text", ["chat\tcat\nchien\tdog", "café: tea, cake\nhen", "cat\ndog"])
def test_a_received_list_can_be_kept_once_and_makes_the_same_link(text):
    link = write_list(Tab(), text, rules={"blanks": 2, "clock": 4})["link"]
    tab = Tab()
    tab.open(link)
    assert len({tab.ask("keep_open_list", stamp=tab.stamp()) for _ in range(2)}) == 1
    assert [kept["link"] for kept in tab.ask("word_lists")] == [link]


def test_a_restore_keeps_the_later_edit():
    old, new = Tab(), Tab()
    write_list(old, "cat")
    new.now = 1000
    write_list(new, "cat, dog")
    earlier = old.ask("backup")
    assert "Updated 1 word list" in restore(old, new.ask("backup"))
    restore(old, earlier)
    assert old.ask("word_lists")[0]["count"] == 2


@pytest.mark.parametrize(
    "change", [{"text": 7}, {"kind": "race"}, {"rules": {"blanks": 9}}, {"link": "javascript:1"}]
)
def test_a_damaged_list_is_set_aside(change):
    tab = Tab()
    write_list(tab, "cat")
    tab.storage["list:a"] = json.dumps(json.loads(tab.storage["list:a"]) | change)
    assert tab.ask("word_lists") == []
    assert "Set aside 1" in tab.notices[0]


def test_a_newer_list_is_left_alone():
    tab = Tab({"list:a": '{"format":2}'})
    with pytest.raises(RefusalError, match="newer version"):
        tab.ask("list_form", list_id="a")
    assert tab.storage == {"list:a": '{"format":2}'}
