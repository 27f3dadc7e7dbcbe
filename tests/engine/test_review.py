"""Whole reviews of the three games."""

from dataclasses import replace
from itertools import chain
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import brute_force
from tests.engine.setups import deal, game_of, setup_of
from wordarcade import resources
from wordarcade.core.moves import Op, encode_moves
from wordarcade.core.playback import play_through
from wordarcade.errors import DamagedError, RefusedError
from wordarcade.games.race.rack import best_words, rack_index
from wordarcade.games.storm import review as storm_review
from wordarcade.games.storm.marks import mark
from wordarcade.games.wordstorm.patterns import fill
from wordarcade.records.record import Record
from wordarcade.session.review import Review
from wordarcade.words import dealing, index
from wordarcade.words.dictionary import DICTIONARY

numbers = st.integers(1, 1_000_000)
storm_setups = st.builds(
    setup_of,
    st.just("storm"),
    numbers,
    lengths=st.integers(1, 5),
    levels=st.integers(1, 5),
    typeAll=st.booleans(),
    forgiving=st.booleans(),
)


def record_of(game):
    dealt, moves = ",".join(game.dealt), encode_moves(game.moves)
    return Record(game.setup, "a", 0, 0, "2027-01-01", time=game.time, dealt=dealt, moves=moves)


def steps_of(game):
    review = Review(record_of(game))
    steps = [review.step()]
    while not steps[-1]["done"]:
        steps.append(review.step())
    return steps


def review_of(game):
    steps = steps_of(game)
    return steps[-1] | {"moments": [moment for step in steps for moment in step["moments"]]}


def retry(game, moment):
    return play_through(
        record_of(game).before_first_move(), game.moves[: moment["move"]], moment["time"]
    )


def race_game(number, pause=6000):
    game, random = game_of(setup_of("race", number)), Random(number)
    while game.run_until(game.time + random.randint(1, pause)) or not game.over:
        found, roll = best_words(game.letters[:9]), random.random()
        if roll < 0.1:
            game.play(Op.PULL)
        elif roll < 0.2 or not found:
            game.play(Op.MISS, game.letters[:3])
        else:
            game.play(Op.WORD, random.choice(found).word)
    return game


def storm_game(setup):
    game, random = game_of(setup), Random(setup.number)
    while not game.over:
        roll = random.random()
        if roll < 0.1 and game.can_hint:
            game.play(Op.HINT)
        elif roll < 0.15:
            game.play(Op.SKIP)
        elif roll < 0.25:
            game.play(Op.MISS, fill(game.pattern, "q" * 7))
        else:
            pool = dealing.pool(game.level, len(game.answer))
            game.play(Op.WORD, random.choice(brute_force.fitting(pool, game.pattern)))
    return game


def scripted_storm(first, *moves):
    setup = setup_of("storm", 1, typeAll=True, forgiving=True)
    game = game_of(setup, (first, *deal(setup)[1:]))
    for move in moves:
        game.play(*move)
    while not game.over:
        game.play(Op.WORD, game.answer)
    return game


def timed_game(number):
    game, random = game_of(setup_of("timed", number)), Random(number)
    pause = random.choice([2000, 9000])
    while game.run_until(game.time + random.randint(1, pause)) or not game.over:
        wrong = (Op.MISS, fill(game.pattern, "qqq"))
        right = (Op.WORD, game.puzzles[game.slot].answer)
        game.play(*random.choice([(Op.SKIP,), wrong, right, right, right]))
    return game


@settings(max_examples=15)
@given(numbers)
def test_race_has_a_moment_at_each_word_and_at_the_end(number):
    game = race_game(number)
    moments = review_of(game)["moments"]
    assert [moment["played"] for moment in moments] == [*game.words, None]
    word_moves = [at for at, move in enumerate(game.moves) if move.op is Op.WORD]
    for at, moment in zip(word_moves, moments, strict=False):
        before = retry(game, {"move": at, "time": game.moves[at].time})
        assert (moment["letters"], moment["second"]) == (before.letters, before.time // 1000)
        assert moment["best"] == best_words(before.letters)
        spellable = best_words(before.letters, 100_000)
        firsts = [[one for one in spellable if len(one.word) == size][:1] for size in (7, 6, 5)]
        assert moment["shorter"] == [
            one
            for one in chain(*firsts)
            if one not in moment["best"] and one.points > moment["played"].points
        ]
        assert moment["missed"] == moment["best"][0].points - moment["played"].points
    assert moments[-1]["letters"] == game.letters


@settings(max_examples=10)
@given(numbers)
def test_race_chances_are_real_different_and_biggest_first(number):
    review = review_of(race_game(number))
    chances = [review["moments"][at] for at in review["chances"]]
    missed = [chance["missed"] for chance in chances]
    assert missed == sorted(missed, reverse=True)
    assert missed[0] == max(moment["missed"] for moment in review["moments"])
    assert all(missed)
    assert len({chance["best"][0].word for chance in chances}) == len(chances) <= 3


def test_one_stagnant_list_is_one_chance():
    game = game_of(setup_of("race", 7))
    while len(game.tiles) < 32:
        game.play(Op.PULL)
    game.play(Op.WORD, game.letters[-3:])
    game.run_until(10**6)
    review = review_of(game)
    first, last = review["moments"]
    assert first["missed"]
    assert last["missed"]
    assert len(review["chances"]) == 1


def test_a_long_race_comes_in_steps_with_a_short_chart():
    game = race_game(3, pause=500)
    assert game.time > 300_000
    steps = steps_of(game)
    assert max(len(step["moments"]) for step in steps) <= 8
    assert [step["progress"] for step in steps] == sorted(step["progress"] for step in steps)
    assert not any(step["chances"] or step["chart"] or step["summary"] for step in steps[:-1])
    chart = steps[-1]["chart"]
    assert 100 < len(chart) <= 300
    assert [point.second for point in chart] == sorted({point.second for point in chart})
    assert chart[-1] == (game.time // 1000, game.score, 32)


def test_the_chart_keeps_a_peak_that_lasted_no_time():
    game = game_of(setup_of("race", 7))
    while len(game.tiles) < 20:
        game.play(Op.PULL)
    second = game.time // 1000
    game.play(Op.WORD, game.letters[:12])
    game.run_until(10**6)
    assert (second, second, 20) in review_of(game)["chart"]


@settings(max_examples=20)
@given(st.builds(race_game, numbers, st.sampled_from([900, 6000])) | st.builds(timed_game, numbers))
def test_try_from_here_is_the_very_position_of_the_moment(game):
    moments = review_of(game)["moments"]
    for moment in moments[:2] + moments[-4:]:
        again = retry(game, moment)
        assert (again.time, again.over) == (moment["time"], False)
        if moment["kind"] == "race":
            assert again.letters == moment["letters"]
        else:
            assert again.slot == moment["slot"]


@settings(max_examples=15)
@given(storm_setups)
def test_storm_possible_answers_are_those_that_would_have_shown_the_same(setup):
    game = storm_game(setup)
    review = review_of(game)
    moments = review["moments"]
    assert [moment["move"] for moment in moments] == list(range(len(game.moves)))
    for moment, following in zip(moments, [*moments[1:], None], strict=True):
        before, row, possible = retry(game, moment), moment["row"], moment["possible"]
        seen = {dealt[:-1] for dealt in game.dealt[: before.slot]}
        pool = set(dealing.pool(before.level, len(before.known))) - dealing.blocked_answers() - seen
        assert possible == [
            word
            for word in brute_force.fitting(sorted(pool), before.known)
            if all(mark(guess, word) == marks for guess, marks in before.clues)
        ]
        assert moment["answer"] == before.answer
        assert row == game.rows[moment["turn"] - 1]
        hopeless = not moment["best"] and moment["guessAverage"] == len(possible)
        unjudged = row.kind in ("hint", "skip") or (hopeless and row.kind == "guess")
        assert (moment["skill"] is None) == unjudged
        if moment["best"]:
            assert brute_force.fitting([moment["best"]], before.pattern)
        if row.kind in ("guess", "solved"):
            total = brute_force.total_left(row.letters, possible)
            assert moment["guessAverage"] == total / len(possible)
        if following and following["row"].slot == row.slot:
            assert moment["left"] == len(following["possible"])
    chances = [moments[at]["row"] for at in review["chances"]]
    assert len({row.slot for row in chances}) == len(chances)
    assert all(row.kind != "solved" for row in chances)


def test_skill_is_the_same_whatever_the_answer_but_luck_is_not():
    answers = brute_force.fitting(dealing.pool(1, 5), "b____")
    games = [
        scripted_storm(f"{answer}1", (Op.WORD, "build"))
        for answer in answers
        if answer not in dealing.blocked_answers()
    ]
    firsts = []
    for game in games:
        review = Review(record_of(game))
        while not (moments := review.step()["moments"]):
            pass
        firsts.append(moments[0])
    assert len({(first["skill"], first["best"]) for first in firsts}) == 1
    assert {first["luck"] for first in firsts} >= {"lucky", "even"}
    assert max(firsts, key=lambda first: first["left"])["luck"] != "lucky"
    mean = sum(first["left"] for first in firsts) / len(firsts)
    assert mean == pytest.approx(firsts[0]["guessAverage"])
    assert firsts[0]["skill"] == int(100 * firsts[0]["bestAverage"] / mean)


@pytest.mark.parametrize(
    ("left", "luck"), [(0, "lucky"), (3, "lucky"), (4, "even"), (9, "even"), (10, "unlucky")]
)
def test_luck_against_an_average_of_six(left, luck):
    assert storm_review._luck(left, total=120, answers=20) == luck


def test_a_repeated_guess_and_a_non_word_have_no_skill():
    game = scripted_storm("brain1", (Op.WORD, "fuzzy"), (Op.WORD, "fuzzy"), (Op.MISS, "bqqqq"))
    review = review_of(game)
    _, repeated, invalid, after, *_ = review["moments"]
    assert (repeated["skill"], invalid["skill"], invalid["luck"]) == (0, 0, "")
    assert (invalid["turn"], after["turn"]) == (3, 5)
    assert review["chances"] == [1]


def test_an_answer_that_has_left_the_lists_is_still_possible():
    first = review_of(scripted_storm("bzzzt1"))["moments"][0]
    assert "bzzzt" in first["possible"]


def test_a_blocked_word_is_never_a_possible_answer(monkeypatch):
    game = scripted_storm("brain1")
    assert "bread" in review_of(game)["moments"][0]["possible"]
    monkeypatch.setattr(DICTIONARY, "blocked", lambda: frozenset({"bread", "brain"}))
    possible = review_of(game)["moments"][0]["possible"]
    assert "bread" not in possible
    assert "brain" in possible


@settings(max_examples=25)
@given(numbers)
def test_timed_accounts_for_every_second_and_every_miss(number):
    game = timed_game(number)
    review = review_of(game)
    moments = review["moments"]
    assert [moment["slot"] for moment in moments] == list(range(len(moments)))
    assert sum(moment["seconds"] for moment in moments) == pytest.approx(game.time / 1000)
    assert sorted(word for moment in moments for word in moment["tries"]) == sorted(game.misses)
    for moment in moments:
        if moment["state"] == "solved":
            assert moment["completions"] == []
        else:
            assert moment["answer"] in moment["completions"]
        assert retry(game, moment).slot == moment["slot"]
    for chance in (moments[at] for at in review["chances"]):
        assert chance["state"] != "solved" or (not game.won and chance["seconds"] > 90 / 24)


def test_a_timed_game_lost_by_slowness_names_its_slowest_words():
    game = game_of(setup_of("timed", 1))
    for seconds in (9, 14, 3, 13, 12, 11, 15, 10):
        game.run_until(game.time + seconds * 1000)
        game.play(Op.WORD, game.puzzles[game.slot].answer)
    game.run_until(90_000)
    assert review_of(game)["chances"] == [6, 1, 3]


def test_timed_adds_up_passes_and_lists_every_completion():
    setup = setup_of("timed", 1)
    game = game_of(setup, ("Might", *deal(setup)[1:]))
    game.run_until(4000)
    game.play(Op.MISS, "qight")
    while game.slot:
        game.run_until(game.time + 1000)
        game.play(Op.WORD, game.puzzles[game.slot].answer)
    game.run_until(90_000)
    review = review_of(game)
    first = review["moments"][0]
    assert (first["seconds"], first["tries"], first["state"]) == (67, ["qight"], "missed")
    assert {"eight", "fight", "light", "might", "night", "tight"} <= set(first["completions"])
    assert set(first["completions"]) <= {f"{letter}ight" for letter in ascii_lowercase}
    assert review["chances"] == [0]


@pytest.mark.parametrize("kind", ["race", "timed"])
def test_a_game_without_a_move_has_a_review(kind):
    game = game_of(setup_of(kind, 5))
    game.run_until(10**6)
    review = review_of(game)
    assert (len(review["moments"]), review["chances"]) == (1, [0])
    assert 3 <= len(review["summary"]) <= 4


@pytest.mark.parametrize(
    "play", [race_game, timed_game, lambda n: storm_game(setup_of("storm", n))]
)
def test_only_the_constructor_asks_for_data(play, monkeypatch):
    record = record_of(play(1))

    def withhold():
        startup = {name: resources.require(name) for name in resources.STARTUP}
        monkeypatch.setattr(resources, "_provided", startup)

    rack_index.cache_clear()
    index.length_index.cache_clear()
    withhold()
    with pytest.raises(resources.MissingResourceError):
        Review(record)
    monkeypatch.undo()
    review = Review(record)
    withhold()
    while not review.step()["done"]:
        pass


def test_cleared_and_damaged_games_are_refused():
    record = record_of(race_game(1))
    with pytest.raises(RefusedError, match="cleared"):
        Review(replace(record, moves=None))
    with pytest.raises(DamagedError):
        Review(replace(record, moves="Bqqqqq")).step()
