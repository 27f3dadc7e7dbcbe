"""For a game on a word list: the words that a class missed, and how each pupil spelled them."""

from collections import defaultdict
from typing import NamedTuple, TypedDict

from wordarcade.core.game import WordOutcome
from wordarcade.records.record import Record


class Spelling(NamedTuple):
    typed: str
    names: list[str]


class MissedWord(TypedDict):
    word: str
    missedBy: int
    players: int
    spellings: list[Spelling]
    """The commonest first."""


def attempts_at(outcome: WordOutcome) -> list[str]:
    """What went wrong, in a teacher's terms. Empty if the word was right first time."""
    if outcome.result == "right":
        return []
    untyped = {"late": "(skip or hint)", "missed": "(skipped)", "unseen": "(not reached)"}
    return list(dict.fromkeys(outcome.typed)) or [untyped[outcome.result]]


def class_attempts(goes: dict[str, Record]) -> dict[str, dict[str, list[str]]]:
    """By word, in the list's order, and then by name."""
    by_word: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, record in goes.items():
        if record.moves is not None:
            for outcome in record.rebuild().word_outcomes():
                by_word[outcome.word][name] = attempts_at(outcome)
    return by_word


def missed_words(goes: dict[str, Record]) -> list[MissedWord]:
    """The most missed first. `goes` has the game that counts for each name."""
    missed: list[MissedWord] = []
    for word, attempts in class_attempts(goes).items():
        names: dict[str, list[str]] = defaultdict(list)
        for name in sorted(attempts, key=str.lower):
            for typed in attempts[name]:
                names[typed].append(name)
        spellings = sorted(map(Spelling._make, names.items()), key=lambda one: -len(one.names))
        if missed_by := sum(map(bool, attempts.values())):
            missed.append(
                MissedWord(
                    word=word, missedBy=missed_by, players=len(attempts), spellings=spellings
                )
            )
    return sorted(missed, key=lambda one: -one["missedBy"])
