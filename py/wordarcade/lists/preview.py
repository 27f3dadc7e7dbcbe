"""What a draft makes: the words that were understood, and the link to their game."""

from typing import NamedTuple, TypedDict

from wordarcade.games import LIST_GAMES
from wordarcade.lists.drafts import Draft
from wordarcade.lists.reading import LeftOut, read_list
from wordarcade.records.links import list_link
from wordarcade.records.packing import PACKED_LIMIT
from wordarcade.records.user_text import clean_text
from wordarcade.records.word_list import LONGEST_TITLE, MOST_WORDS, Entry, WordList, pack_list
from wordarcade.words.accepted import is_accepted

_UNNAMED = "Word list"
LIST_NUMBER = 1
"""Everyone who opens a list's link plays the same game, so that their results compare."""


class Understood(NamedTuple):
    spelling: str
    clue: str
    unknown: bool
    """Whether the dictionary lacks it, as it would a typo."""


class Preview(TypedDict):
    title: str
    words: list[Understood]
    leftOut: list[LeftOut]
    moreLeftOut: int
    paired: bool | None
    """Whether a second column of single words was taken for clues. None if there is none."""
    problem: str
    link: str


def _understood(entry: Entry) -> Understood:
    return Understood(entry.spelling, entry.clue, not is_accepted(entry.word))


def build_preview(draft: Draft) -> Preview:
    entries, left_out, heading, paired = read_list(draft["text"], draft["paired"])
    title = (
        clean_text(draft["name"], LONGEST_TITLE) or clean_text(heading, LONGEST_TITLE) or _UNNAMED
    )
    packed = pack_list(WordList(title, tuple(entries[:MOST_WORDS])))
    problem = ""
    if len(entries) > MOST_WORDS:
        problem = (
            f"That is {len(entries):,} words, and a list holds {MOST_WORDS}. Move those from "
            f"“{entries[MOST_WORDS].spelling}” onwards to another list."
        )
    elif len(packed) > PACKED_LIMIT // 2:
        problem = "These clues are too long for a link. Shorten them, or make two lists."
    setup = LIST_GAMES[draft["kind"]].setup(LIST_NUMBER, draft["rules"], packed)
    return {
        "title": title,
        "words": list(map(_understood, entries[:MOST_WORDS])),
        "leftOut": left_out[:MOST_WORDS],
        "moreLeftOut": len(left_out[MOST_WORDS:]),
        "paired": paired,
        "problem": problem,
        "link": list_link(setup) if entries and not problem else "",
    }
