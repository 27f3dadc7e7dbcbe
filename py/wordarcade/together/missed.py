"""For a game on a word list: the words that a class missed, and how each pupil spelled them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from wordarcade.core.setup import Setup
from wordarcade.records.record import Record
from wordarcade.records.word_list import unpack_list
from wordarcade.together.ranking import Entrant, counted_go

_UNTYPED = {"late": "(skip or hint)", "missed": "(skipped)", "unseen": "(not reached)"}


class Slip(NamedTuple):
    """A word that a pupil did not get at the first try."""

    word: str
    typed: list[str]


class Spelling(NamedTuple):
    typed: str
    names: list[str]


class MissedWord(TypedDict):
    word: str
    missedBy: int
    players: int
    spellings: list[Spelling]
    """The commonest first."""


class ClassReport(NamedTuple):
    words: int
    missed: list[MissedWord]
    """The most missed first."""
    slips: dict[str, list[Slip]]
    """By player's id."""


def _slips(record: Record) -> list[Slip]:
    entries = unpack_list(record.setup.word_list).entries
    return [
        Slip(entry.spelling, list(dict.fromkeys(outcome.typed)) or [_UNTYPED[outcome.result]])
        for entry, outcome in zip(entries, record.rebuild().word_outcomes(), strict=True)
        if outcome.result != "right"
    ]


def slips_by_player(players: Sequence[Entrant], setup: Setup) -> dict[str, list[Slip]]:
    goes = {player.id: counted_go(player, setup) for player in players}
    return {player: _slips(go) for player, go in goes.items() if go and go.moves is not None}


def class_report(players: Sequence[Entrant], setup: Setup) -> ClassReport:
    slips = slips_by_player(players, setup)
    words = [entry.spelling for entry in unpack_list(setup.word_list).entries]
    missed_by = dict.fromkeys(words, 0)
    typists: dict[str, dict[str, list[str]]] = {word: defaultdict(list) for word in words}
    for player in sorted(players, key=lambda player: player.name.lower()):
        for word, attempts in slips.get(player.id, ()):
            missed_by[word] += 1
            for typed in attempts:
                typists[word][typed].append(player.name)
    missed: list[MissedWord] = [
        {
            "word": word,
            "missedBy": missed_by[word],
            "players": len(slips),
            "spellings": sorted(
                map(Spelling._make, typists[word].items()), key=lambda one: -len(one.names)
            ),
        }
        for word in sorted(words, key=lambda word: -missed_by[word])
        if missed_by[word]
    ]
    return ClassReport(len(words), missed, slips)
