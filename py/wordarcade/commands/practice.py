"""Commands about the notebook, and rounds of practice on it."""

import re
from typing import NamedTuple, TypedDict

from wordarcade.core.setup import number_by_chance
from wordarcade.errors import RefusedError
from wordarcade.games import LIST_GAMES, USUAL_LIST_KIND
from wordarcade.records.links import stored_link
from wordarcade.records.notebook import Note
from wordarcade.records.word_list import Entry, WordList, pack_list
from wordarcade.session.launch import Stamp, new_record, open_record, resume_latest
from wordarcade.session.notebook import Notebook, is_playable
from wordarcade.session.session import Session
from wordarcade.words.definitions import define

ROUND = 10
"""Words. With a clue to read for each, they take about two minutes."""
_PAGE = 20


class NotedWord(NamedTuple):
    word: str
    spelling: str
    meaning: str
    due: str
    """Empty if the word is too short or too long to practise."""


class NotebookPage(TypedDict):
    words: list[NotedWord]
    page: int
    pages: int
    total: int
    due: int


def _noted(entry: Entry, note: Note) -> NotedWord:
    meanings = [entry.clue] if entry.clue else [one["text"] for one in define(entry.word)["senses"]]
    due = note.due if is_playable(entry.word) else ""
    return NotedWord(entry.word, entry.spelling, next(iter(meanings), ""), due)


async def notebook_page(session: Session, page: int, today: str) -> NotebookPage:
    """The soonest due come first."""
    notebook = await Notebook.load(session.store)
    notes, due = notebook.notes, notebook.in_order(notebook.due(today))
    words = due + sorted(notes.keys() - set(due), key=lambda word: (notes[word].due, word))
    pages = max(1, -(-len(words) // _PAGE))
    page = max(0, min(page, pages - 1))
    shown = words[page * _PAGE :][:_PAGE]
    return {
        "words": [_noted(notebook.entry(word), notes[word]) for word in shown],
        "page": page,
        "pages": pages,
        "total": len(words),
        "due": len(due),
    }


async def is_starred(session: Session, word: str) -> bool:
    return word in (await Notebook.load(session.store)).notes


async def star(session: Session, word: str, starred: bool, stamp: Stamp) -> None:
    """Puts a word in the notebook, or takes it out."""
    if not re.fullmatch("[a-z]{1,40}", word):
        raise RefusedError("The notebook takes only words of the letters A to Z.")
    notebook = await Notebook.load_or_begin(session.store, stamp["today"])
    if not starred:
        notebook.remove(word, stamp["epoch"])
    elif word not in notebook.notes:
        notebook.add(Entry(word), stamp["today"], stamp["epoch"])
    notebook.save()


async def practise(session: Session, stamp: Stamp) -> str:
    """Takes up the unfinished round, or begins one on what is due. Returns its address."""
    await session.prepare_to_open()
    saves = await session.saves.unfinished(f"{USUAL_LIST_KIND}.")
    rounds = [save for save in saves if save.word_list and save.word_list.is_practice]
    if not await resume_latest(session, rounds, stamp):
        notebook = await Notebook.load(session.store)
        if not (due := notebook.in_order(notebook.due(stamp["today"]))):
            raise RefusedError("No words are due for practice today.")
        packed = pack_list(WordList("", tuple(map(notebook.entry, due[:ROUND]))))
        setup = LIST_GAMES[USUAL_LIST_KIND].setup(number_by_chance(stamp["chance"]), {}, packed)
        await open_record(session, await new_record(session, setup, stamp), stamp)
    return stored_link(session.require_game().record)
