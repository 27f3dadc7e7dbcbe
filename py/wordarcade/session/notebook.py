"""Which words go into the notebook, and when each is due for practice."""

from contextlib import suppress

from wordarcade.core.game import Game, WordResult
from wordarcade.errors import RefusedError
from wordarcade.records.notebook import NOTEBOOK, Note, Notes, encode_notes, read_notes
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, Store
from wordarcade.records.word_list import LONGEST_WORD, SHORTEST_WORD, Entry
from wordarcade.session.daily import day_after

WAITS = (1, 3, 7, 16, 35, 75, 160, 365)
"""Days until a word is due again, at each step."""
EARLIER_GAMES = 10
"""How many games from before there was a notebook give it their lost words."""


def is_playable(word: str) -> bool:
    return SHORTEST_WORD <= len(word) <= LONGEST_WORD


class Notebook:
    """Read afresh for each change, since another tab may have written it."""

    def __init__(self, store: Store, notes: Notes) -> None:
        self._store = store
        self._notes = notes

    @classmethod
    async def load(cls, store: Store) -> "Notebook":
        return cls(store, next(iter(await store.load(NOTEBOOK, read_notes, only=True)), {}))

    @classmethod
    async def load_or_begin(cls, store: Store, today: str) -> "Notebook":
        """For adding a word. Reading the history here, once, keeps it out of start-up."""
        notebook = await cls.load(store)
        if not await store.text(NOTEBOOK):
            with_words = [record for record in await store.records(GAME) if record.dealt]
            for record in with_words[-EARLIER_GAMES:]:
                with suppress(RefusedError):
                    for word in record.spec.ending(record.rebuild()).lost:
                        notebook.add(Entry(word), today, record.updated)
        return notebook

    def save(self) -> None:
        self._store.write(NOTEBOOK, encode_notes(self._notes))

    @property
    def notes(self) -> Notes:
        return {word: note for word, note in self._notes.items() if note.due}

    def due(self, today: str) -> list[str]:
        notes = self._notes.items()
        return [word for word, note in notes if "" < note.due <= today and is_playable(word)]

    def in_order(self, words: list[str]) -> list[str]:
        """The least known first and, of those, the latest, so that a backlog buries nothing new."""
        notes = self._notes
        return sorted(words, key=lambda word: (notes[word].step, -notes[word].changed, word))

    def entry(self, word: str) -> Entry:
        return Entry(word, self._notes[word].clue, self._notes[word].written)

    def add(self, entry: Entry, today: str, epoch: int) -> None:
        known = self.entry(entry.word) if entry.word in self._notes else entry
        clue, written = entry.clue or known.clue, entry.written or known.written
        self._put(entry.word, Note(0, today, epoch, clue, written))

    def remove(self, word: str, epoch: int) -> None:
        if word in self._notes:
            self._put(word, self._notes[word]._replace(step=0, due="", changed=epoch))

    def practised(self, word: str, result: WordResult, today: str, epoch: int) -> None:
        note = self._notes.get(word)
        if note is None or not note.due or result == "unseen":
            return
        if result != "right":
            step = note.step // 2 if result == "late" else 0
            self._put(word, note._replace(step=step, due=day_after(today, WAITS[0]), changed=epoch))
        elif note.due <= today:  # Knowing it a minute after seeing it proves little.
            step = min(note.step + 1, len(WAITS) - 1)
            self._put(
                word, note._replace(step=step, due=day_after(today, WAITS[step]), changed=epoch)
            )

    def _put(self, word: str, note: Note) -> None:
        """A change always dates from after the one that it replaces, whatever the clock says."""
        before = self._notes.get(word)
        changed = max(note.changed, before.changed + 1) if before else note.changed
        self._notes[word] = note._replace(changed=changed)


async def learn_from(store: Store, record: Record, game: Game, today: str) -> None:
    """Takes in a game that has just ended."""
    word_list, lost = record.word_list, record.spec.ending(game).lost
    if word_list and word_list.is_practice:
        notebook = await Notebook.load(store)
        for word, result, _ in game.word_outcomes():
            notebook.practised(word, result, today, record.updated)
        notebook.save()
    elif lost:
        notebook = await Notebook.load_or_begin(store, today)
        for word in lost:
            entry = word_list.entry_of(word) if word_list else Entry(word)
            notebook.add(entry, today, record.updated)
        notebook.save()
