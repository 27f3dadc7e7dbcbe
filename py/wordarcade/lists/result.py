"""How a game on a word list went, word by word, and the games that can follow it."""

from typing import NamedTuple, TypedDict

from wordarcade.core.game import Game, WordResult
from wordarcade.records.links import list_link, stored_link
from wordarcade.records.record import Record
from wordarcade.records.word_list import LONGEST_TITLE, WordList, pack_list

_MISSED = ": missed words"


class WordLine(NamedTuple):
    word: str
    spelling: str
    result: WordResult
    typed: tuple[str, ...]


class ListResult(TypedDict):
    words: list[WordLine]
    """Those that need work come first."""
    again: str
    """The link of the same game."""
    missed: str
    """The link of a game on the words that were not right first time, if there are any."""
    wholeResult: str
    """After a game on missed words: the address of the latest result on their whole list."""
    isPractice: bool
    due: int
    """How many words of the notebook are due."""


def _retry_name(name: str) -> str:
    stem = name.removesuffix(_MISSED)[: LONGEST_TITLE - len(_MISSED)].rstrip()
    return stem and stem + _MISSED


def list_result(record: Record, game: Game, history: list[Record], due: int) -> ListResult | None:
    if (word_list := record.word_list) is None:
        return None
    outcomes = sorted(game.word_outcomes(), key=lambda outcome: outcome.result == "right")
    missed = tuple(word_list.entry_of(word) for word, result, _ in outcomes if result != "right")
    packed = pack_list(WordList(_retry_name(word_list.name), missed))
    # Another number gives another order, and other blanks.
    retry = record.setup._replace(number=record.setup.number % 1000 + 1, word_list=packed)
    wholes = [
        other
        for other in history
        if other.list_name and _retry_name(other.list_name) == word_list.name != other.list_name
    ]
    return {
        "words": [
            WordLine(word, word_list.entry_of(word).spelling, result, typed)
            for word, result, typed in outcomes
        ],
        "again": list_link(record.setup),
        "missed": list_link(retry) if missed else "",
        "wholeResult": stored_link(wholes[-1]) if wholes else "",
        "isPractice": word_list.is_practice,
        "due": due,
    }
