"""Whole reviews: every suggestion can be played, and every sentence is true of its game."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcadesite.packing import read_words
from tests.engine.driver import RefusalError, Tab
from tests.engine.fallible import PLAYERS, STRENGTHS, record_of, review_of, storm_game
from tests.engine.lists import SPELLINGS, list_address
from tests.engine.scenes import run_out
from tests.engine.setups import deal, game_of, setup_of
from tests.engine.words import WORDLISTS
from wordarcade import resources
from wordarcade.core.moves import Op
from wordarcade.core.playback import play_through
from wordarcade.games import GAMES, KINDS
from wordarcade.games.race import rules
from wordarcade.games.race.scoring import word_points
from wordarcade.games.storm.marks import mark
from wordarcade.records.record import encode_record
from wordarcade.session.review import Review
from wordarcade.wording import number_word
from wordarcade.words import dealing, familiar
from wordarcade.words.accepted import is_accepted

numbers, strengths = st.integers(1, 1_000_000), st.sampled_from(STRENGTHS)
storm_games = st.builds(
    storm_game,
    numbers,
    strengths,
    lengths=st.integers(1, 5),
    levels=st.integers(1, 5),
    typeAll=st.booleans(),
    forgiving=st.booleans(),
)
NUMBERS = {number_word(number): number for number in range(11)}


def games(kind):
    return storm_games if kind == "storm" else st.builds(PLAYERS[kind], numbers, strengths)


def everything(view):
    return [*filter(None, [view["best"]]), *view["lessons"], *view["others"], *view["closing"]]


def lessons(game):
    return [lesson.text for lesson in review_of(game)["lessons"]]


def at(game, position):
    start = record_of(game).before_first_move()
    return play_through(start, game.moves[: position.move], position.time)


def check_every_sentence(game, claims):
    """Each sentence must match one of `claims`, whose test gets its words and numbers."""

    def value(text):
        text = text.replace(",", "")
        return float(text) if text[0].isdigit() else NUMBERS.get(text, text.lower())

    for moment in everything(review_of(game)):
        patterns = {
            pattern: re.fullmatch(
                pattern.replace("@", "([A-Z]+)").replace("#", r"([\d,.]+)"), moment.text
            )
            for pattern in claims
        }
        [(pattern, match)] = [pair for pair in patterns.items() if pair[1]]
        then = moment.position and at(game, moment.position)
        assert claims[pattern](then, *map(value, match.groups())), moment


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


@settings(max_examples=20)
@given(games("race"))
def test_every_sentence_of_a_race_review_is_true(game):
    def played(then, word, points=None):
        move = game.moves[len(then.moves)]
        return (move.op, game.word_of(move.text)) == (Op.WORD, word) and points in (
            None,
            word_points(word),
        )

    def there(then, word, points):
        return Counter(word) <= Counter(then.letters) and points == word_points(word)

    def grown(then, word, longer, more):
        is_extension = longer.startswith(word.removesuffix("e"))
        return played(then, word) and is_extension and there(then, longer, word_points(word) + more)

    def beaten(then, word, points, longer, more):
        usual = sorted(len(word) for word, _ in game.words)[(len(game.words) - 1) // 2]
        in_reach = max(usual, len(word)) < len(longer) <= usual + 2
        return (
            played(then, word, points) and there(then, longer, more) and more > points and in_reach
        )

    def short(then, some, total, *example):
        lengths = [len(word) for word, _ in game.words]
        counted = (lengths.count(3), len(lengths)) == (total if some == "all" else some, total)
        return counted and beaten(then, *example)

    def carried(then, letter, minutes):
        time = then.time - int(minutes) * 60_000
        earlier = play_through(game_of(game.setup), [m for m in game.moves if m.time < time], time)
        held = set(at_least(earlier, time).tiles) & set(then.tiles)
        return letter in {tile.letter for tile in held}

    def at_least(earlier, time):
        """A word can be played at the very instant that the one before it refilled the List."""
        instant = [m for m in game.moves[len(earlier.moves) :] if m.time == time]
        return play_through(earlier, instant, time)

    def claimed(then, unused, letter, *extension):
        then.play(Op.BONUS, letter)
        then.moves.pop()
        return unused == game.bonuses_earned - game.bonuses_used and grown(then, *extension)

    check_every_sentence(
        game,
        {
            r"You played @ for # points\.": played,
            r"You played @ for # points, but @ was there for #\.": beaten,
            r"@ could have grown into @, for # more points\.": grown,
            r"A free -@ would have turned @ into @, for # more points\.": (
                lambda then, ending, *rest: rest[1].endswith(ending) and grown(then, *rest)
            ),
            r"(All|\d+)(?: of)? your # words had only three letters: @ scored # points, "
            r"but @ was there for #\.": short,
            r"You carried the @ for at least (\w+) minutes, when @ would have used it for # "
            r"points\.": lambda then, letter, minutes, word, points: (
                carried(then, letter, minutes) and letter in word and there(then, word, points)
            ),
            r"You carried the @ for at least (\w+) minutes, when you had a Delete .*": (
                lambda then, *held: carried(then, *held) and then.deletes_earned > then.deletes_used
            ),
            r"You left # Bonus Letters unused, though claiming an? @ would have turned @ into @, "
            r"for # more points\.": claimed,
            r"You left # Delete Letters unused, .*": (
                lambda _, unused: unused == game.deletes_earned - game.deletes_used
            ),
            r"As the List filled up, @ was there for # points\.": there,
            r"For the curious: .* could have made @\.": lambda _, word: any(
                Counter(word) <= Counter(at(game, moment.position).letters)
                for moment in everything(review_of(game))
                if moment.position
            ),
        },
    )


@pytest.mark.parametrize("strength", STRENGTHS)
def test_at_least_nine_in_ten_race_suggestions_are_common(strength):
    common = {word for level in (1, 2) for word in read_words(WORDLISTS / f"common-{level}.txt")}
    suggested = []
    for number in range(1, 11):
        game = PLAYERS["race"](number, strength)
        played = {word for word, _ in game.words}
        words = chain(*(moment.words for moment in everything(review_of(game))))
        suggested += [word for word in words if word not in played]
    assert len(suggested) > 100
    assert sum(word in common for word in suggested) >= 0.9 * len(suggested)


@pytest.fixture
def scripted_race(monkeypatch):
    """Plays each word once its letters have come. After `letters`, only K arrives."""

    def play(letters, *words):
        monkeypatch.setattr(rules, "sequence", lambda *_: chain(letters, repeat("k")))
        game = game_of(setup_of("race", 1))
        for word in words:
            while not Counter(word) <= Counter(game.letters):
                game.run_until(game.next_arrival)
            game.play(Op.WORD, word)
        game.run_until(10**6)
        return game

    return play


@pytest.mark.parametrize(
    ("letters", "word", "lesson"),
    [
        ("allogic", "logic", "LOGIC could have grown into LOGICAL, for 140 more points."),
        ("scat", "cat", "A free -S would have turned CAT into CATS, for 25 more points."),
        ("edjump", "jump", "A free -ED would have turned JUMP into JUMPED, for 95 more points."),
        ("ingmake", "make", "A free -ING would have turned MAKE into MAKING, for 95 more points."),
        ("ingnnru", "run", "A free -ING would have turned RUN into RUNNING, for 200 more points."),
        ("edcar", "car", "CAR could have grown into CARED, for 60 more points."),
    ],
)
def test_an_extension_is_the_first_lesson(scripted_race, letters, word, lesson):
    assert lessons(scripted_race(letters, word))[0] == lesson


def test_habits_that_cost_points_are_lessons(scripted_race):
    told = " ".join(lessons(scripted_race("qui" + "tap" * 14, *["tap"] * 14)))
    assert "All your 14 words had only three letters" in told
    assert re.search("You carried the Q for at least .* minutes, when QUI[TP] would", told)


def test_credits_never_used_are_a_lesson(scripted_race):
    told = lessons(scripted_race("mom" * 14, *["mom"] * 14))
    assert [text for text in told if "Bonus Letters unused, though claiming" in text]


@cache
def answers(levels, length):
    return {word for level in range(1, levels + 1) for word in dealing.pool(level, length)}


def fits(then, word):
    shown = all(known in ("_", one) for known, one in zip(then.known, word, strict=True))
    return shown and all(mark(guess, word) == marks for guess, marks in then.clues)


def possible(then):
    words = answers(then.settings["levels"], len(then.known)) - dealing.blocked_answers()
    seen = {dealt[:-1] for dealt in then.dealt[: then.slot]}
    return {word for word in words - seen if word[0] == then.known[0] and fits(then, word)}


@settings(max_examples=25)
@given(storm_games)
def test_every_sentence_of_an_untimed_review_is_true(game):
    def slip(is_true):
        def claim(then, guess, *rest):
            made = game.moves[len(then.moves)].text == guess
            return made and rest[-1] in possible(then) and is_true(then, guess, *rest[:-1])

        return claim

    def roses(then):
        return {
            (at, guess[at])
            for guess, marks in then.clues
            for at, one in enumerate(marks)
            if one == "r"
        }

    def rows(then):
        return [row for row in game.rows if row.slot == then.slot]

    def solved(then, word, turns):
        return (rows(then)[-1][:2], len(rows(then))) == (("solved", word), turns)

    def each_turn(then):
        for move in game.moves[len(then.moves) :][: len(rows(then))]:
            yield possible(then), move.text
            then.play(move.op, move.text)
            if move.text in dict(then.words):
                return

    def new_letters(then, word):
        return len(set(word).difference(then.known, *(guess for guess, _ in then.clues)))

    fitted = r"; @ fitted every clue\."
    check_every_sentence(
        game,
        {
            f"@ had been tried already{fitted}": slip(
                lambda then, guess: guess in dict(then.clues)
            ),
            f"@ used the @ that @ ruled out{fitted}": slip(
                lambda then, guess, letter, clue: (
                    letter in set(guess) & set(clue) - set(then.answer) and clue in dict(then.clues)
                )
            ),
            f"@ tried the rose @ in the same place again{fitted}": slip(
                lambda then, guess, letter: any(
                    guess[at] == letter == rose for at, rose in roses(then)
                )
            ),
            f"@ left out the rose @{fitted}": slip(
                lambda then, guess, letter: (
                    letter in {rose for _, rose in roses(then)}
                    and guess.count(letter) == 0 < then.answer.count(letter)
                )
            ),
            f"@ needed another @{fitted}": slip(
                lambda then, guess, letter: (
                    letter in {rose for _, rose in roses(then)}
                    and 0 < guess.count(letter) < then.answer.count(letter)
                )
            ),
            f"@ isn't in the dictionary, which cost you (.*){fitted}": slip(
                lambda then, guess, cost: (
                    not is_accepted(guess)
                    and (cost == "the word") == any(row.kind == "answer" for row in rows(then))
                )
            ),
            f"@ couldn't win, as regular -@ forms are never dealt{fitted}": slip(
                lambda _, guess, ending: (
                    guess.endswith(ending) and guess not in answers(5, len(guess))
                )
            ),
            r"@ tested # new letters?, where @ would have tested #\.": (
                lambda then, guess, own, other, most: (
                    new_letters(then, guess) == own < most == new_letters(then, other)
                )
            ),
            r"You skipped this word, when @ was there to try\.": (
                lambda then, word: rows(then)[-1].kind == "skip" and word in possible(then)
            ),
            r"You solved @ in # turns?, for # points\.": (
                lambda then, word, turns, points: (
                    solved(then, word, turns) and (word, points) in game.words
                )
            ),
            r"You hit @ in # turns?, a lucky pick from # possible answers\.": (
                lambda then, word, turns, odds: (
                    solved(then, word, turns) and len([*each_turn(then)][-1][0]) == odds >= 20
                )
            ),
            r"@ took # turns through bad luck: .*": lambda then, word, turns: (
                solved(then, word, turns) and all(guess in left for left, guess in each_turn(then))
            ),
            r"@ got away\.": lambda then, word: (
                word == then.answer and rows(then)[-1].kind in ("skip", "answer")
            ),
            r"The turns ran out on @\.": lambda _, word: word == game.unfinished_answer,
        },
    )


def scripted_storm(setup, *guesses, first=None):
    game = game_of(setup, first and (first, *deal(setup)[1:]))
    for guess in guesses:
        game.submit(guess)
    while not game.over:
        game.play(Op.WORD, game.answer)
    return game


def test_a_guess_of_another_level_than_the_answer_is_no_slip():
    game = scripted_storm(setup_of("storm", 105), "frond", "frost", "froze")
    assert game.words[0].word == "froze"
    assert lessons(game) == []


def test_slips_lead_the_lessons_and_the_one_nearest_the_answer_comes_first():
    setup = setup_of("storm", 1, forgiving=True)
    game = scripted_storm(setup, "sqqqq", "smart", "sharp", "sweet", first="stone1")
    assert [text.partition(";")[0] for text in lessons(game)] == [
        "SWEET tried the rose T in the same place again",
        "SHARP used the A that SMART ruled out",
        "SQQQQ isn't in the dictionary, which cost you two turns",
    ]


@settings(max_examples=40)
@given(games("timed"))
def test_every_sentence_of_a_timed_review_is_true(game):
    then, visits = game_of(game.setup), []
    for move in game.moves:
        visits.append((then.slot, move.time - then.time, move))
        play_through(then, [move], move.time)
    visits.append((then.slot, game.time - then.time, None))

    def took(slot, seconds, passes=None):
        spent = [time for shown, time, _ in visits if shown == slot][:passes]
        return sum(spent) / 1000 == pytest.approx(seconds, abs=0.051)

    def made(slot, op):
        return [move.text for shown, _, move in visits if shown == slot and move and move.op is op]

    def outcome(then, tail):
        word = re.search(r"^you found (\w+) later$|^(\w+) fits$", tail)
        return made(then.slot, Op.WORD) == ([word[1]] if word[1] else [])

    def solved_in(then, word, seconds):
        return made(then.slot, Op.WORD) == [word] and took(then.slot, seconds)

    view = review_of(game)
    shown = {
        at(game, one.position).slot for one in everything(view) if one.position and not one.merit
    }
    smooth = game.solved.keys() - shown
    assert game.missed <= shown
    check_every_sentence(
        game,
        {
            r"You filled (\w+) blanks? to make @ in # seconds\.": (
                lambda then, blanks, *rest: (
                    then.pattern.count("_") == blanks and solved_in(then, *rest)
                )
            ),
            r"@ isn't in the dictionary; (.*)\.": (
                lambda then, word, tail: word in made(then.slot, Op.MISS) and outcome(then, tail)
            ),
            r"You were stuck for # seconds, so skip sooner; (.*)\.": (
                lambda then, seconds, tail: took(then.slot, seconds, 1) and outcome(then, tail)
            ),
            r"You skipped this one; (.*)\.": (
                lambda then, tail: made(then.slot, Op.SKIP) and outcome(then, tail)
            ),
            r"Time ran out after # seconds on this one; (.*)\.": (
                lambda then, seconds, tail: took(game.slot, seconds) and outcome(then, tail)
            ),
            r"@ took # seconds; .*": solved_in,
            r"@ held you up for # seconds\.": solved_in,
            r"You solved # words without a hitch, in # seconds each on average\.": (
                lambda _, words, mean: (
                    words == len(smooth)
                    and sum(time for slot, time, _ in visits if slot in smooth) / words / 1000
                    == pytest.approx(mean, abs=0.051)
                )
            ),
            r"Time ran out with # words? unseen: .*": (
                lambda _, unseen: unseen == 24 - len({slot for slot, *_ in visits})
            ),
        },
    )


def test_a_quick_timed_game_is_summed_up_in_a_line():
    game = game_of(setup_of("timed", 1))
    while game.run_until(game.time + 1500) or not game.over:
        game.play(Op.WORD, game.puzzles[game.slot].answer)
    assert [moment.text for moment in everything(review_of(game))][1:] == [
        "You solved 24 words without a hitch, in 1.5 seconds each on average."
    ]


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
