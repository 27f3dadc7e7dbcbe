"""The notebook of words to practise, as it is stored: its format's number, then a line a word."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordarcade.errors import DamagedError, NewerError
from wordarcade.records.kept import KeptKind

FORMAT = 1
NOTEBOOK = "notebook"
MOST_NOTES = 2000

_LINE = re.compile(
    r"^([a-z]{1,40})\t(\d)\t(\d{4}-\d\d-\d\d|)\t(\d{1,14})\t([^\t\n]{0,200})\t([^\t\n]{0,40})$",
    re.ASCII | re.MULTILINE,
)


class Note(NamedTuple):
    step: int
    """How well the word is known. Each step puts it off for longer."""
    due: str
    """A date. A removed word has none: its note stays, or a backup would bring the word back."""
    changed: int
    """Milliseconds since 1970."""
    clue: str = ""
    written: str = ""
    """Like `clue`, from the word list in which the word was missed."""


Notes = dict[str, Note]


def encode_notes(notes: Notes) -> str:
    """A full notebook forgets removed words first, then the best known, then the oldest."""

    def worth(word: str) -> tuple[bool, int, int, str]:
        note = notes[word]
        return bool(note.due), -note.step, note.changed, word

    kept = sorted(notes, key=worth)[-MOST_NOTES:] if len(notes) > MOST_NOTES else notes
    lines = ("\t".join((word, *map(str, notes[word]))) for word in sorted(kept))
    return "\n".join((str(FORMAT), *lines))


def read_notes(_key: str, text: str) -> Notes:
    return dict(_parse(text))


@lru_cache(maxsize=1)
def _parse(text: str) -> Notes:
    """Cached, because the home screen and every definition ask about the same text."""
    version = text.partition("\n")[0]
    if version != str(FORMAT) and re.fullmatch("[1-9][0-9]{0,3}", version):
        raise NewerError("it comes from a newer version of Word Arcade")
    lines = _LINE.findall(text)
    if version != str(FORMAT) or len(lines) != text.count("\n"):
        raise DamagedError("the notebook can't be read")
    return {
        word: Note(int(step), due, int(changed), clue, written)
        for word, step, due, changed, clue, written in lines
    }


def _merge(ours: str, theirs: str) -> str:
    """Each word is as it was left by whichever side dealt with it last."""
    notes = read_notes(NOTEBOOK, ours)
    for word, note in read_notes(NOTEBOOK, theirs).items():
        notes[word] = max(notes.get(word, note), note, key=lambda each: (each.changed, each))
    return encode_notes(notes)


KEPT_NOTEBOOK = KeptKind(NOTEBOOK, "notebook", read_notes, _merge)
