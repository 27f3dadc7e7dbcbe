"""What holds for any sequence of keys, sent through the bridge."""

import json
from collections import Counter
from itertools import islice
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.bots import TURNS, missing
from tests.engine.driver import Tab
from tests.engine.scenes import VETERAN, guess, listed, pick, run_out, solve, started
from tests.engine.setups import ACTIONS
from tests.engine.words import best_words
from wordarcade.core.moves import Move, Op, decode_moves, encode_moves
from wordarcade.games import GAMES, KINDS
from wordarcade.games.race.letters import sequence
from wordarcade.games.storm.marks import mark
from wordarcade.records.record import decode_record
from wordarcade.words.dealing import pool
from wordarcade.words.dictionary import DICTIONARY

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
seeds = st.integers(0, 2**32)
numbers = st.integers(1, 1_000_000)
storm_links = st.builds(
    "#/storm/{}?lengths={}&levels={}&all={}&continue={}".format,
    numbers,
    st.integers(1, 5),
    st.integers(1, 5),
    st.integers(0, 1),
    st.integers(0, 1),
)
race_links = numbers.map("#/race/{}".format)
timed_links = numbers.map("#/timed/{}".format)
some = settings(max_examples=25)


def random_keys(tab, dice):
    """Any action at all, or the keys of a word that stands a chance."""
    board, game = tab.board, tab.game
    if board["phase"] != "running":
        return [("space", "")]
    if dice.random() < 0.6:
        action = dice.choice(ACTIONS)
        if action in ("tile", "erase", "delete-tile", "cursor"):
            return [(action, dice.choice([*board.get("tiles", []), {"id": 99}])["id"])]
        return [(action, dice.choice(ALPHABET))]
    if board["kind"] == "race":
        found = best_words(listed(tab)[:7], 1)
        word = found[0].word if found else listed(tab)[:3]
        return [("clear", ""), *(("letter", letter) for letter in word), ("enter", "")]
    answer = game.answer if board["kind"] == "storm" else game.puzzles[game.slot].answer
    others = [word for word in pool(2, len(answer)) if word[0] == answer[0]]
    word = dice.choice([answer, *dice.sample(others, min(3, len(others)))])
    erasing = [("backspace", "")] * len(tab.bridge.session.current.controller.draft())
    return erasing + [("letter", letter) for letter in missing(board["pattern"], word)]


def wander(tab, seed, steps=150):
    """Yield each random key, as (pause before it, action, value), once it has been answered."""
    dice = Random(seed)
    for _ in range(steps):
        for action, value in random_keys(tab, dice):
            if tab.ended:
                return
            gap = dice.randint(0, 700)
            tab.now += gap
            tab.act(action, value)
            yield gap, action, value


def plain_points(word):
    by_length = {3: 40, 4: 65, 5: 100, 6: 160, 7: 240}.get(len(word), 350 + 150 * (len(word) - 8))
    return by_length + sum(40 * (letter in "fvw") + 80 * (letter in "jqxz") for letter in word)


@settings(max_examples=15)
@given(race_links, seeds)
def test_race_letters_are_conserved_and_the_score_is_timer_plus_words(link, seed):
    tab = started(link)
    game = tab.game
    for _ in wander(tab, seed):
        texts = {op: [move.text for move in game.moves if move.op is op] for op in Op}
        gained = Counter(islice(sequence(game.setup.number, DICTIONARY), game.letters_dealt))
        gained.update(texts[Op.BONUS])
        spent = filter(str.isalpha, "".join(texts[Op.WORD] + texts[Op.DELETE]))
        assert gained == Counter(game.letters) + Counter(spent)
        board = tab.board
        assert board["score"] == board["timer"] + sum(plain_points(w) for w, _ in game.words)
        assert min(board["bonuses"], board["deletes"]) >= 0
        assert 5 <= len(game.tiles) <= 32
        assert len({tile.id for tile in game.tiles}) == len(game.tiles)
        assert all(
            board["work"].count(tile) == board["tiles"].count(tile) for tile in board["work"]
        )
        assert 0 <= board["cursor"] <= len(board["work"])
        assert 0 <= board["pointer"] < len(game.tiles)


def state(game):
    return {name: value for name, value in vars(game).items() if name != "_sequence"}


@settings(max_examples=40)
@given(race_links | storm_links | timed_links, seeds)
def test_every_game_ends_and_its_record_replays_to_the_same_state(link, seed):
    tab = started(link)
    list(wander(tab, seed))
    record = decode_record(tab.storage[f"game:{run_out(tab)}"])
    assert state(record.rebuild()) == state(tab.game)
    assert record.score == tab.board["score"]


@some
@given(race_links | timed_links, seeds, st.sampled_from([1, 3, 10]))
def test_tick_frequency_changes_nothing(link, seed, slow):
    quiet, busy, dice = started(link, slow=slow), started(link, slow=slow), Random(seed)
    for _, action, value in wander(quiet, seed, steps=60):
        while busy.now < quiet.now:
            busy.wait(min(quiet.now - busy.now, dice.randint(1, 300)))
        busy.act(action, value)
        assert state(busy.game) == state(quiet.game)
        if not quiet.ended:
            assert busy.board | {"ref": ""} == quiet.board | {"ref": ""}


@some
@given(race_links | storm_links | timed_links, seeds)
def test_a_game_saved_at_any_move_resumes_identically(link, seed):
    tab, made = started(link), 0
    for _ in wander(tab, seed, steps=50):
        if len(tab.game.moves) > made and not tab.ended:
            made = len(tab.game.moves)
            resumed = started(link, dict(tab.storage))
            assert state(resumed.game) == state(tab.game)
            unsaved = dict.fromkeys(("cursor", "pointer"))
            assert resumed.board | unsaved == tab.board | unsaved


@given(st.sampled_from(KINDS), numbers, seeds)
@settings(max_examples=12)
def test_a_reload_after_every_turn_leads_to_the_same_end(kind, number, seed):
    ends = []
    for reloading in (False, True):
        tab, dice = started(f"#/{kind}/{number}", dict(VETERAN)), Random(seed)
        while not tab.ended:
            if reloading:
                tab.act("pause")
                tab = started(f"#/{kind}/{number}", tab.storage)
            TURNS[kind](tab, dice)
        ends.append(state(tab.game))
    assert ends[0] == ends[1]


@some
@given(race_links | storm_links | timed_links, seeds, st.booleans())
def test_a_foreseen_key_changes_what_was_foreseen_and_plays_nothing(link, seed, confirms):
    tab, dice = started(link, confirm=confirms), Random(seed)
    for _ in wander(tab, seed, steps=30):
        if foreseen := tab.ask("foresee"):
            before, moves = tab.board, list(tab.game.moves)
            key = dice.choice(sorted(foreseen))
            tab.act(*key.split(" "))
            assert {name: tab.board[name] for name in foreseen[key]} == foreseen[key]
            assert (tab.game.moves, tab.board["score"]) == (moves, before["score"])


def test_a_key_that_may_play_a_word_is_not_foreseen():
    tab = started("#/storm/1")
    *first, _ = missing(tab.board["pattern"], tab.game.answer)
    assert tab.ask("foresee")[f"letter {first[0]}"]["entry"].startswith(tab.game.answer[:2])
    tab.type(first)
    assert list(tab.ask("foresee")) == ["backspace "]


def test_nothing_is_foreseen_of_a_covered_game():
    tab = started("#/race/1")
    assert f"letter {listed(tab)[0]}" in tab.ask("foresee")
    tab.act("pause")
    assert tab.ask("foresee") == {}


def plain_mark(word, answer, at):
    """White in its place; rose while copies out of place so far don't outnumber those wanted."""
    if word[at] == answer[at]:
        return "w"
    wrong = [place for place in range(len(word)) if word[place] != answer[place]]
    so_far = sum(word[place] == word[at] for place in wrong if place <= at)
    wanted = sum(answer[place] == word[at] for place in wrong)
    return "r" if so_far <= wanted else "."


@settings(max_examples=300)
@given(st.lists(st.tuples(*[st.sampled_from("abcd")] * 2), min_size=5, max_size=7))
def test_marks_agree_with_the_plain_rule(pairs):
    word, answer = map("".join, zip(*pairs, strict=True))
    assert mark(word, answer) == "".join(plain_mark(word, answer, at) for at in range(len(word)))


@given(storm_links, seeds)
def test_the_letter_row_never_contradicts_the_answer(link, seed):
    tab = started(link)
    for _ in wander(tab, seed):
        [(known, possible, excluded)] = pick(
            [tab.board["letters"]], "known", "possible", "excluded"
        )
        known = pick(known, "letter", "copies", "exact")
        remaining = missing(tab.board["known"], tab.game.answer)
        for letter, copies, exact in known:
            assert remaining.count(letter) == copies if exact else remaining.count(letter) >= copies
        assert not set(excluded) & set(remaining)
        assert sorted([*possible, *excluded, *(letter for letter, *_ in known)]) == list(ALPHABET)


@some
@given(storm_links, seeds)
def test_no_word_pays_more_than_solving_it_at_once_and_retyping_pays_nothing(link, seed):
    tab = started(link)
    list(wander(tab, seed))
    paid, seen = Counter(), set()
    for letters, points, slot in pick(tab.board["rows"], "letters", "points", "slot"):
        assert points == 0 or (slot, letters) not in seen
        seen.add((slot, letters))
        paid[slot] += points
    for slot, points in paid.items():
        length, level = len(tab.game.dealt[slot]) - 1, int(tab.game.dealt[slot][-1])
        assert points <= sum(range(2, length + 1)) + 2 * length + 3 * (level - 1)
    assert paid.total() == tab.board["score"]


@some
@given(storm_links, seeds)
def test_word_n_does_not_depend_on_earlier_play(link, seed):
    perfect, tab = started(link), started(link)
    solve(perfect, 24)
    for _ in wander(tab, seed):
        assert tab.game.answer == perfect.board["rows"][tab.board["slot"]]["letters"]


def strings_in(value):
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
    elif isinstance(value, str):
        yield value.lower()


@some
@given(storm_links | timed_links, seeds)
def test_no_reply_shows_an_answer_before_it_is_revealed(link, seed):
    tab = started(link, {"options": '{"format":1,"firstStorm":"done","firstTimed":"done"}'})
    game = tab.game
    answers = [word.lower().rstrip("12345") for word in game.dealt]
    for _ in wander(tab, seed):
        if game.setup.kind == "storm":
            hidden = set(answers[game.slot :]) - {game.known}
        else:
            hidden = {word for slot, word in enumerate(answers) if slot not in game.solved}
        hidden -= {move.text for move in game.moves}
        board = {name: value for name, value in tab.board.items() if name != "outcomes"}
        board["outcomes"] = pick(tab.board.get("outcomes", []), "word", "pattern")
        board["rows"] = [row["letters"] for row in tab.board.get("rows", [])]
        told = " ".join(strings_in([board, pick(tab.cues, "shown", "spoken")]))
        told = {word.strip(".,:") for word in told.split()} - CUE_WORDS
        assert tab.ended or not hidden & told


CUE_WORDS = {"score", "timed", "storm", "worth", "press", "space", "blank", "first", "every"}
CUE_WORDS |= {"least", "known", "letter", "second", "place", "after", "another", "exactly"}
CUE_WORDS |= {name.lower() for spec in GAMES.values() for name in spec.ladder.symbols}
"""Words of the engine's own messages that can also be dealt."""


@given(st.lists(st.tuples(st.integers(0, 656_163), st.sampled_from(Op), st.just("cat1"))))
def test_moves_survive_their_encoding(moves):
    moves = sorted(Move(*move) for move in moves)
    assert decode_moves(encode_moves(moves)) == moves


def test_an_engine_fault_is_reported_and_stores_nothing():
    tab = started("#/storm/1")
    guess(tab, "crane")
    reply = json.loads(tab.bridge.handle('["no_such_command", 0, {}]'))
    assert list(reply) == ["crash"]
    assert Tab(tab.storage).ask("stored_counts")["saves"] == 1
