"""Any review: every suggestion can be played, it comes in steps, and some games have none."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.driver import RefusalError, Tab
from tests.engine.fallible import PLAYERS, record_of, review_of
from tests.engine.lists import SPELLINGS, list_address
from tests.engine.reviews import (
    at,
    everything,
    games,
    lessons,
)
from tests.engine.scenes import run_out
from tests.engine.setups import game_of, setup_of
from wordarcade import resources
from wordarcade.core.moves import Op
from wordarcade.games import GAMES, KINDS
from wordarcade.records.record import encode_record
from wordarcade.session.review import Review
from wordarcade.wording import number_word
from wordarcade.words import familiar


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=12)
@given(st.data())
def test_every_suggestion_can_be_played_where_try_from_here_opens(kind, data):
    game = data.draw(games(kind))
    view = review_of(game)
    assert len({lesson.topic for lesson in view["lessons"]}) == len(view["lessons"]) <= 3
    assert bool(view["best"]) == bool(game.words)
    if highlight := GAMES[kind].ending(game).highlight:
        assert view["best"].words == (highlight.word,)
    for moment in filter(lambda moment: moment.position, everything(view)):
        for word in moment.words:
            then = at(game, moment.position)
            assert (then.over, then.time) == (False, moment.position.time)
            if claimed := re.search(r"claiming an? (\w)", moment.text):
                then.play(Op.BONUS, claimed[1].lower())
            assert then.submit(word)
    for moment in view["puzzles"]:
        task, letters, hint, answer = moment.puzzle
        assert letters == at(game, moment.position).letters
        assert task.endswith(f"Find a word of {number_word(len(answer))} letters.")
        assert "_" in hint
        assert re.fullmatch(hint.replace("_", "."), answer)
        assert answer in moment.words


@pytest.mark.parametrize("kind", ["race", "timed"])
def test_a_game_without_a_move_has_a_lesson(kind):
    game = game_of(setup_of(kind, 5))
    game.run_until(10**6)
    assert review_of(game)["lessons"][0].words


def test_a_long_game_comes_in_steps():
    game = PLAYERS["race"](3, 2)
    steps = len(list(iter(Review(record_of(game)).step, review_of(game))))
    assert steps >= len(game.moves) // 16 > 4


def ask_review(record):
    tab = Tab({f"game:{record.ref}": encode_record(record)})
    return lambda: (tab.ask("review", ref=record.ref), tab.reply)


def test_a_review_that_had_to_wait_for_its_words_starts_again(monkeypatch):
    game = PLAYERS["timed"](3, 0)
    step = ask_review(record_of(game))
    with monkeypatch.context() as patch:
        patch.delitem(resources._provided, "familiar")
        familiar._texts.cache_clear()
        while "missing" not in step()[1]:
            pass
    while not (view := step()[0]):
        pass
    assert [lesson["text"] for lesson in view["lessons"]] == lessons(game)


@pytest.mark.parametrize(("moves", "cause"), [(None, "cleared"), ("Bqqqqq", "damaged")])
def test_cleared_and_damaged_games_are_refused(moves, cause):
    with pytest.raises(RefusalError, match=cause):
        ask_review(replace(record_of(PLAYERS["race"](1, 0)), moves=moves))()


def test_a_game_on_a_word_list_has_no_review():
    tab = Tab()
    tab.open(list_address(SPELLINGS))
    run_out(tab)
    with pytest.raises(RefusalError, match="word list has no review"):
        tab.ask("review", ref=tab.board["ref"])
