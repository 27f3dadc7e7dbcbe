"""Timed WordStorm's review: the misses and the slow words, and the rest in a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordarcade.core.analysis import Moment, Position, Tiles
from wordarcade.core.moves import Move, Op
from wordarcade.core.playback import step_through
from wordarcade.games.timed.pace import STALL, WINNING_PACE, best_slot, slow_after
from wordarcade.games.timed.rules import WORDS, Timed
from wordarcade.games.wordstorm.patterns import BLANK
from wordarcade.wording import count, number_word
from wordarcade.words import familiar

_SUGGESTIONS = 4
_MISS_WEIGHT = 5000
"""A miss makes as good a lesson as this many milliseconds lost."""


@dataclass(slots=True)
class _Shown:
    position: Position
    visits: list[int] = field(default_factory=list)
    """Milliseconds on screen at each pass."""
    tries: list[str] = field(default_factory=list)


def _seconds(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.1f} seconds"


def _watch(game: Timed, moves: list[Move], end: int) -> dict[int, _Shown]:
    shown: dict[int, _Shown] = {}

    def end_visit() -> _Shown:
        since = game.moves[-1].time if game.moves else 0
        position = Position(f"Word {game.slot + 1}", len(game.moves), since)
        word = shown.setdefault(game.slot, _Shown(position))
        word.visits.append(game.time - since)
        return word

    for move in step_through(game, moves):
        end_visit().tries += [move.text] if move.op is Op.MISS else []
    game.run_until(end)
    if not game.won:
        end_visit()
    return shown


def _completions(pattern: str, answer: str) -> list[str]:
    """Commonest first."""
    fitting = f" ({pattern.replace(BLANK, '.')})"
    shelves = (familiar.shelf_text(len(pattern), level) for level in familiar.COMMON)
    found = [word for shelf in shelves for word in re.findall(fitting, shelf)]
    return found[:_SUGGESTIONS] or [answer]


def _trouble(game: Timed, slot: int, shown: _Shown, word: str) -> tuple[str, str]:
    """The topic and the sentence for a word that was missed or slow."""
    solved, spent, first = slot in game.solved, sum(shown.visits), shown.visits[0]
    later = f"you found {word} later" if solved else f"{word} fits"
    if shown.tries:
        return f"miss {slot}", f"{shown.tries[0].upper()} isn't in the dictionary; {later}."
    if slot in game.missed and first > STALL:
        return "stall", f"You were stuck for {_seconds(first)}, so skip sooner; {later}."
    if slot in game.missed:
        return f"miss {slot}", f"You skipped this one; {later}."
    if not solved:
        return f"miss {slot}", f"Time ran out after {_seconds(spent)} on this one; {later}."
    if spent > STALL and not game.won:
        return (
            "stall",
            f"{word} took {_seconds(spent)}; skip when stuck, as it comes round again.",
        )
    return "slow", f"{word} held you up for {_seconds(spent)}."


def review(game: Timed, moves: list[Move], end: int) -> Iterator[Moment]:
    shown = _watch(game, moves, end)
    spent = {slot: sum(word.visits) for slot, word in shown.items()}
    slow, best = slow_after(game), best_slot(game)
    smooth = [slot for slot in game.solved if slot not in game.missed and spent[slot] <= slow]
    unseen = WORDS - len(shown)
    for slot, seen in shown.items():
        answer, pattern = game.puzzles[slot]
        word = game.solved[slot].word if slot in game.solved else ""
        picture = (Tiles(pattern, "".join("." if one == BLANK else "w" for one in pattern)),)
        if slot == best:
            blanks = pattern.count(BLANK)
            filled = f"{number_word(blanks)} blank{'s' * (blanks > 1)}"
            text = f"You filled {filled} to make {word.upper()} in {_seconds(spent[slot])}."
            yield Moment(text, seen.position, picture, (word,), merit=1)
        if slot in game.missed or (spent[slot] > slow and slot != best):
            words = (word,) if word else tuple(_completions(pattern, answer))
            topic, text = _trouble(game, slot, seen, words[0].upper())
            weight = spent[slot] + _MISS_WEIGHT * ((slot in game.missed) + (not word))
            yield Moment(text, seen.position, picture, words, 0, weight, topic)
    if len(smooth) > 1:
        mean = _seconds(sum(spent[slot] for slot in smooth) / len(smooth))
        yield Moment(f"You solved {len(smooth)} words without a hitch, in {mean} each on average.")
    if unseen:
        pace = f"a win needs a word every {WINNING_PACE / 1000} seconds"
        yield Moment(f"Time ran out with {count(unseen, 'word')} unseen: {pace}.", weight=1)
