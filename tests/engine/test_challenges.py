"""Challenge links, ghosts and share text."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from tests.engine.bots import play
from tests.engine.driver import RefusalError, Tab
from tests.engine.scenes import after_bot_game, home, keys_of, run_out, solve, started
from wordarcade.errors import RefusedError
from wordarcade.games import KINDS
from wordarcade.records.packing import unpack
from wordarcade.records.record import encode_record
from wordarcade.words import dealing
from wordarcade.words.dictionary import DICTIONARY

every_kind = pytest.mark.parametrize("kind", KINDS)


def link_holding(text):
    digits = urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"#/challenge/race/1-{digits}0"


def forged(record, **changes):
    return link_holding(f"Name\n{encode_record(replace(record, **changes))}")


def link_of(kind):
    return after_bot_game(kind)[0].ask("share")["link"]


def rival_score(link):
    friend = started(link)
    run_out(friend)
    return friend.ask("result")["rival"]["score"]


def refusal(link):
    friend = Tab()
    with pytest.raises(RefusalError) as refused:
        friend.open(link)
    assert (friend.storage, friend.board) == ({}, None)
    return str(refused.value)


@every_kind
def test_a_friend_plays_the_same_game_and_ends_on_a_comparison(kind):
    sender, record = after_bot_game(kind)
    sender.choose(name="<b>Zoë</b>")
    link = sender.ask("share")["link"]
    assert len(link) < 1900
    friend = started(link, lengths=5, typeAll=True)
    assert (friend.game.setup, friend.game.dealt) == (record.setup, sender.game.dealt)
    assert (friend.board["rival"], friend.ask("result")) == (
        {"name": "<b>Zoë</b>", "score": 0},
        None,
    )
    run_out(friend)
    result = friend.ask("result")
    own = sender.ask("result")["player"]
    scored = [{"word": word, "points": points} for word, points in sender.game.words]
    best_three = sorted(scored, key=lambda one: -one["points"])[:3]
    listed = sorted(own["words"], key=lambda one: -one["points"])[:3]
    assert listed == ([] if kind == "timed" else best_three)
    assert result["rival"] | {"name": "You"} == own | {"words": best_three}
    assert result["verdict"] == f"Behind by {record.score - friend.board['score']:,}"
    assert (home(friend)["played"], friend.options["lengths"]) == (1, 5)


def test_reopening_a_challenge_resumes_it_and_later_shows_its_result():
    link = link_of("storm")
    friend = started(link)
    friend.act("hint")
    friend = started(f"{link}.", friend.storage)
    assert friend.board["turnsLeft"] == 23
    ref = run_out(friend)
    assert started(link, friend.storage).board["ref"] == ref


def test_the_race_ghost_goes_by_timer_jumps_included(race):
    sender = race("catdogs", 10_000)
    sender.type("cat")
    sender.act("enter")
    run_out(sender)
    friend = started(sender.ask("share")["link"])
    friend.wait(9999)
    assert friend.board["rival"]["score"] == 9
    friend.act("pull")
    assert friend.board["rival"]["score"] == 40 + 13


def test_the_untimed_ghost_goes_by_turn():
    sender, scores = started("#/storm/3"), []
    for turn in range(24):
        solve(sender) if turn % 3 else sender.act("skip")
        scores.append(sender.board["score"])
    friend = started(sender.ask("share")["link"])
    for score in scores:
        friend.act("skip")
        assert friend.board["rival"]["score"] == score


def test_the_timed_ghost_goes_by_the_clock():
    sender = started("#/timed/3")
    sender.wait(2000)
    solve(sender)
    sender.wait(8000)
    solve(sender, 23)
    friend, seen = started(sender.ask("share")["link"]), []
    for gap in (1999, 1, 7999, 1):
        friend.wait(gap)
        seen.append(friend.board["rival"]["score"])
    assert seen == [0, 3, 3, 176 + 8 * 80]


@every_kind
def test_the_score_is_recomputed_not_read(kind):
    _, record = after_bot_game(kind)
    assert rival_score(forged(record, score=999_999)) == record.score


def test_a_forged_verdict_is_refused():
    _, record = after_bot_game("race")
    letters = "".join(tile["letter"] for tile in started("#/race/7").board["tiles"])
    assert "not in the dictionary" in refusal(forged(record, moves=f"A{letters}"))


def test_a_link_that_scored_a_word_since_removed_still_opens():
    made_by_first_release = (
        "#/challenge/race/1-eNrjMqwxrClKTE7VMzSogUAjAyNzXQNDXQOjGqCcAQQbGpoaGUEV1DimZOfUA"
        "IGBqbGZkVmyJQDQqhUH0"
    )
    assert rival_score(made_by_first_release) == 151
    today = started("#/race/10")
    today.type("dkl")
    today.act("enter")
    assert today.board["score"] == 0


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("race", {"moves": "Ajazz"}, "breaks the rules"),
        ("race", {"moves": "A+z"}, "breaks the rules"),
        ("race", {"moves": "ZZZZ>"}, "impossible time"),
        ("race", {"moves": "", "time": 5}, "not finished"),
        ("timed", {"moves": "A/" * 30_000}, "no real game"),
        ("storm", {"dealt": ",".join(["paper5"] * 24)}, "words differ"),
    ],
)
def test_an_impossible_game_is_refused(kind, changes, cause):
    assert cause in refusal(forged(after_bot_game(kind)[1], **changes))


@every_kind
def test_a_link_cut_at_any_length_says_so(kind):
    link = link_of(kind)
    # The last character only closes the link, and holds nothing.
    for length in range(len(f"#/challenge/{kind}"), len(link) - 1):
        assert "cut off" in refusal(link[:length])


def test_an_altered_character_is_never_taken_for_another_game():
    packed, causes = link_of("race").rpartition("/")[2], set()
    for at in range(len("2-"), len(packed)):
        altered = packed[:at] + ("A" if packed[at] != "A" else "Q") + packed[at + 1 :]
        try:
            # A few bits of a stream are padding, and hold nothing.
            assert unpack(altered, "challenge") == unpack(packed, "challenge")
        except RefusedError:
            cause = refusal(f"#/challenge/race/{altered}")
            causes.add(next((known for known in ("checksum", "cut off") if known in cause), cause))
    assert "checksum" in causes <= {"checksum", "cut off"}


def test_newer_links_and_newer_records_ask_for_an_update():
    assert "newer version" in refusal(link_of("race").replace("/2-", "/3-", 1))
    assert "newer version" in refusal(link_holding("Name\n1|2|whatever comes next"))


def test_both_size_limits_are_named():
    assert "over 64 KB" in refusal("#/challenge/race/1-" + "A" * 65_536)
    assert "over 1 MB" in refusal(link_holding("a" * (2**20 + 1)))


@pytest.mark.parametrize("ending", [".", ",", ")", "!!", "?", '">', "_", "-", "*", "…", "%29", "/"])
def test_stray_punctuation_at_the_end_does_no_harm(ending):
    assert rival_score(link_of("timed") + ending) == after_bot_game("timed")[1].score


def test_an_unfinished_game_makes_no_challenge():
    with pytest.raises(RefusalError, match="Finish the game"):
        started("#/storm/1").ask("share")


@every_kind
def test_racing_your_own_game_is_a_repeat_attempt_against_its_ghost(kind):
    tab, record = after_bot_game(kind)
    address = tab.ask("race_own", ref=record.ref, stamp=tab.stamp())
    assert (tab.game.setup, tab.game.moves, tab.board["rival"]["score"]) == (record.setup, [], 0)
    ref = run_out(tab)
    result = tab.ask("result")
    assert (result["rival"]["score"], result["rated"]) == (record.score, False)
    assert started(address, tab.storage).board["ref"] == ref


def test_an_untimed_challenge_opens_by_naming_its_sender():
    sender = Tab()
    sender.choose(name="Rival")
    play(sender, "#/storm/3")
    assert "Your rival: Rival" in started(sender.ask("share")["link"]).board["coaching"]


@pytest.mark.parametrize("kind", ["storm", "timed"])
def test_a_link_still_opens_after_one_of_its_words_is_blocked(kind, monkeypatch):
    sender = Tab()
    play(sender, f"#/{kind}/3")
    first = sender.game.dealt[0]
    blocked = dealing.blocked_answers() | {first.lower().rstrip("12345")}
    monkeypatch.setattr(DICTIONARY, "blocked", blocked.copy)
    friend = started(sender.ask("share")["link"])
    assert friend.game.dealt[0] != first
    assert friend.game.dealt[1:] == sender.game.dealt[1:]


def sent_by(name, link, seed):
    friend = Tab()
    friend.choose(name=name)
    play(friend, link, seed)
    return friend.ask("share")["link"], friend.board["score"]


def test_a_reply_is_compared_at_once_with_the_game_that_was_sent():
    tab = Tab()
    ref = play(tab, "#/storm/42", seed=1)
    own, score = tab.ask("share")["link"], tab.board["score"]
    reply, theirs = sent_by("Friend", own, seed=2)
    tab.open(reply)
    result = tab.ask("result")
    assert (result["ref"], result["rival"]["score"]) == (ref, theirs)
    assert f" by {abs(score - theirs)}" in result["verdict"]
    tab.open(own)
    assert (tab.board["ref"], tab.ask("result")["rival"]) == (ref, None)
    assert (home(tab)["played"], len(keys_of(tab, "received:"))) == (1, 1)


def test_a_challenge_joins_an_unfinished_go_at_its_game():
    tab = Tab()
    ref = play(tab, "#/storm/42", turns=3)
    tab.open(sent_by("Friend", "#/storm/42", seed=2)[0])
    assert (tab.board["ref"], tab.board["rival"]["name"]) == (ref, "Friend")


def test_every_friends_daily_is_kept_and_the_result_stays_on_the_last_opened():
    tab = Tab()
    ref = play(tab, "#/daily/storm")
    sent = {name: sent_by(name, "#/daily/storm", seed)[0] for seed, name in enumerate("AB", 1)}
    for name in "ABA":
        tab.open(sent[name])
        tab.ask("leave", how="keep")
        assert started(f"#/game/{ref}", tab.storage).ask("result")["rival"]["name"] == name
    assert len(keys_of(tab, "received:")) == 2
    Tab(tab.storage).open(sent["B"])
    tab.open(f"#/game/{ref}")
    assert tab.ask("result")["rival"]["name"] == "A"


def test_a_friend_who_makes_the_same_moves_is_still_a_friend():
    tab = Tab()
    play(tab, "#/storm/42", seed=1)
    tab.open(sent_by("Twin", "#/storm/42", seed=1)[0])
    assert tab.ask("result")["rival"]["name"] == "Twin"
