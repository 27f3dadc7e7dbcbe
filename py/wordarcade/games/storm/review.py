"""Untimed WordStorm's review: clues that the player overlooked, judged from what was on screen."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordarcade.core.analysis import Moment, Position, Tiles
from wordarcade.core.moves import Move, Op
from wordarcade.core.playback import play_through
from wordarcade.games.storm.ending import best_slot
from wordarcade.games.storm.marks import ABSENT, PLACED, PRESENT, letter_row, mark
from wordarcade.games.storm.rules import Storm
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count
from wordarcade.words import familiar
from wordarcade.words.source import LEVELS

LUCKY_ODDS = 20
UNLUCKY_TURNS = 5
FEWER_NEW_LETTERS = 2
_CHOICES = 20
"""Only so many of the commonest possible answers are ever suggested."""
# What makes a lesson, in order.
_SLIP, _LOSS, _TIP = 3, 2, 1


class _Fault(NamedTuple):
    topic: str
    rank: int
    text: str
    """Has `{}` where the better word goes."""


def answers_at_first(game: Storm) -> list[str]:
    """What a new word might be. A player can't tell a word's level, so every level counts."""
    never = game.source.blocked().union(dealt[:-1] for dealt in game.dealt[: game.slot])
    first, levels = game.known[0], range(1, game.settings["levels"] + 1)
    pools = (game.source.pool(level, len(game.known)) for level in levels)
    found = [word for pool in pools for word in pool if word[0] == first and word not in never]
    return found if game.answer in found else [*found, game.answer]


def _commonest_first(game: Storm, possible: list[str]) -> list[str]:
    listed = familiar.beginning(game.known[0], len(game.known), familiar.ANY)
    return list(islice(filter(set(possible).__contains__, listed), _CHOICES)) or [game.answer]


def _overlooked(game: Storm, guess: str) -> tuple[str, str] | None:
    """The topic and the wording of a clue that `guess` goes against."""
    if any(guess == clue.guess for clue in game.clues):
        return "repeat", "had been tried already"
    for earlier, marks in game.clues:
        shown = {letter for letter, sign in zip(earlier, marks, strict=True) if sign != ABSENT}
        for letter in guess:
            if letter in earlier and letter not in shown:
                return "ruled out", f"used the {letter.upper()} that {earlier.upper()} ruled out"
    for earlier, marks in game.clues:
        for letter, before, sign in zip(guess, earlier, marks, strict=True):
            if letter == before and sign == PRESENT:
                return "same place", f"tried the rose {letter.upper()} in the same place again"
    # A guess that gives up white letters is a deliberate test of new ones.
    if all(known in (BLANK, letter) for known, letter in zip(game.known, guess, strict=True)):
        for letter, copies, _ in letter_row(game.known, game.clues).known:
            if guess.count(letter) < game.known.count(letter) + copies:
                wording = "needed another" if letter in guess else "left out the rose"
                return "left out", f"{wording} {letter.upper()}"
    return None


def _has_plain_ending(game: Storm, guess: str) -> str:
    """The ending that keeps `guess` from ever being dealt, or ""."""
    for ending in ("s", "ed"):
        stem = guess.removesuffix(ending)
        if stem != guess and stem[-1] != "s" and familiar.level_of(stem):
            dealt = any(guess in game.source.pool(level, len(guess)) for level in LEVELS)
            return "" if dealt else ending
    return ""


def _judge(game: Storm, move: Move, possible: list[str]) -> tuple[_Fault, str] | None:
    """What was wrong with a move, and a word that fitted every clue."""
    if move.op is Op.HINT or move.text == game.answer:
        return None
    options, guess = _commonest_first(game, possible), move.text.upper()
    fitted = "; {} fitted every clue."
    if move.op is Op.MISS:
        lost = not game.settings["forgiving"] and game.turns_left > 1
        cost = "the word" if lost else ("two turns" if game.turns_left > 1 else "the last turn")
        text = f"{guess} isn't in the dictionary, which cost you {cost}{fitted}"
        return _Fault("non-word", _LOSS, text), options[0]
    if move.op is Op.SKIP:
        text = "You skipped this word, when {} was there to try."
        avoidable = game.turns_left > 1 and familiar.level_of(options[0]) in familiar.COMMON
        return (_Fault("skip", _LOSS, text), options[0]) if avoidable else None
    if slip := _overlooked(game, move.text):
        return _Fault(slip[0], _SLIP, f"{guess} {slip[1]}{fitted}"), options[0]
    if game.clues and (ending := _has_plain_ending(game, move.text)):
        text = f"{guess} couldn't win, as regular -{ending.upper()} forms are never dealt{fitted}"
        return _Fault("ending", _TIP, text), options[0]
    # Nobody wants to hear that a near hit was a poor test.
    near = mark(move.text, game.answer).count(PLACED) >= len(guess) - 2
    if len(possible) >= LUCKY_ODDS and not near:
        tried = set(game.known).union(*(clue.guess for clue in game.clues))
        wider = max(options, key=lambda word: len(set(word) - tried))
        own, most = (len(set(word) - tried) for word in (move.text, wider))
        if most - own >= FEWER_NEW_LETTERS:
            text = (
                f"{guess} tested {count(own, 'new letter')}, where {{}} would have tested {most}."
            )
            return _Fault("narrow", _TIP, text), wider
    return None


def _position(game: Storm) -> Position:
    return Position(f"Turn {len(game.rows) + 1}", len(game.moves), game.time)


def _picture(game: Storm, slot: int) -> tuple[Tiles, ...]:
    shown = (row for row in game.rows if row.slot == slot and row.kind != "dashes")
    return tuple(Tiles(row.letters, row.marks) for row in shown)


def _outcome(game: Storm, slot: int, start: Position, odds: int, flawless: bool) -> Moment:
    """`odds` counts the answers that were possible at the last move."""
    answer, rows = game.dealt[slot][:-1], [row for row in game.rows if row.slot == slot]
    word, turns, points = answer.upper(), count(len(rows), "turn"), sum(row.points for row in rows)
    solved = rows[-1].kind == "solved"
    if not solved:
        ran_out = answer == game.unfinished_answer
        text = f"The turns ran out on {word}." if ran_out else f"{word} got away."
    elif odds >= LUCKY_ODDS:
        text = f"You hit {word} in {turns}, a lucky pick from {odds} possible answers."
    elif flawless and len(rows) >= UNLUCKY_TURNS:
        text = f"{word} took {turns} through bad luck: every guess could have been the answer."
    else:
        text = f"You solved {word} in {turns}, for {points} points."
    if len(rows) > 1:
        start = start._replace(name=f"Turns {len(game.rows) - len(rows) + 1} to {len(game.rows)}")
    return Moment(text, start, _picture(game, slot), (answer,))


def _review_word(game: Storm, moves: list[Move], is_best: bool) -> Iterator[Moment]:
    slot, start, answer = game.slot, _position(game), game.answer
    possible, flawless, odds = answers_at_first(game), True, 0
    while game.slot == slot and len(game.moves) < len(moves):
        move, position, odds = moves[len(game.moves)], _position(game), len(possible)
        judged = _judge(game, move, possible)
        play_through(game, [move], move.time)
        if judged:
            (topic, rank, text), better = judged
            # The fewer answers were left, the more a slip cost.
            weight = rank + 1 / (1 + odds)
            picture = _picture(game, slot)
            yield Moment(
                text.format(better.upper()), position, picture, (better,), 0, weight, topic
            )
        flawless &= move.text in possible
        if move.op is Op.WORD:
            marks = mark(move.text, answer)
            possible = [word for word in possible if mark(move.text, word) == marks]
        elif move.op is Op.HINT:
            known = [(at, letter) for at, letter in enumerate(game.known) if letter != BLANK]
            possible = [word for word in possible if all(word[at] == one for at, one in known)]
    yield _outcome(game, slot, start, odds, flawless)._replace(merit=int(is_best))


def review(game: Storm, moves: list[Move], end: int) -> Iterator[Moment]:
    finished = Storm(game.setup, game.dealt, game.source)
    play_through(finished, moves, end)
    best = best_slot(finished)
    while len(game.moves) < len(moves):
        yield from _review_word(game, moves, is_best=game.slot == best)
