"""The stored `options` entry: the settings that the player has changed, and their progress."""

from collections.abc import Mapping

from wordarcade.core.setup import Kind
from wordarcade.core.spec import Family
from wordarcade.records.options import check_choices, decode_choices, encode_choices, with_defaults
from wordarcade.records.store import OPTIONS, Store


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.stored: dict[str, object] = {}
        self.options = with_defaults({})

    async def load(self) -> None:
        found = await self._store.load(OPTIONS, lambda _, text: decode_choices(text), only=True)
        if found:
            self.stored = found[0]
        elif not self._store.is_newer(OPTIONS):
            self.stored = {}
        self.options = with_defaults(self.stored)

    async def choose(self, changes: Mapping[str, object]) -> set[str]:
        """Returns the names of the settings that this really changed."""
        check_choices(changes)
        await self.load()
        changes = {name: new for name, new in changes.items() if new != self.options[name]}
        if changes:
            self.write(changes)
        return set(changes)

    def write(self, changes: Mapping[str, object]) -> None:
        """Call `load` first, or this may undo what another tab has stored."""
        self.stored |= changes
        self._store.write(OPTIONS, encode_choices(self.stored))
        self.options = with_defaults(self.stored)


class Progress:
    """What the engine remembers of the player's games. It is stored beside the settings."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def is_first_game(self, kind: Kind, game_id: str) -> bool:
        return self._preferences.stored.get(f"first{kind.title()}") in (None, "", game_id)

    async def note_move(self, kind: Kind, game_id: str) -> None:
        if self.is_first_game(kind, ""):
            await self._note(f"first{kind.title()}", game_id)

    def last_begun(self, family: Family) -> Kind:
        stored = self._preferences.stored.get(family.last_begun)
        return next((kind for kind in family.kinds if kind == stored), family.kinds[-1])

    async def note_begun(self, family: Family, kind: Kind) -> None:
        if kind != self.last_begun(family):
            await self._note(family.last_begun, kind)

    async def note_learned(self, learned: Mapping[str, str]) -> None:
        for name, value in learned.items():
            if value != self._preferences.stored.get(name, ""):
                await self._note(name, value)

    async def _note(self, name: str, value: str) -> None:
        await self._preferences.load()
        self._preferences.write({name: value})
