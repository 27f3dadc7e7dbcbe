"""The engine's state between requests."""

from wordarcade.core.settings import Options
from wordarcade.errors import RefusedError
from wordarcade.records.store import Store
from wordarcade.session.autosave import Autosave, Closing
from wordarcade.session.notebook import learn_from
from wordarcade.session.open_game import OpenGame
from wordarcade.session.preferences import Preferences, Progress
from wordarcade.session.replay import Replay
from wordarcade.session.review import Review
from wordarcade.session.saves import Saves

_CAUGHT_UP = "This game had gone on in another tab. This one has caught up."
_FINISHED_ELSEWHERE = "This game was already finished in another tab. That result stands."


class Session:
    _autosave: Autosave
    """Of the open game."""

    def __init__(self) -> None:
        self.now = 0
        """The page's time, in milliseconds, of the request being answered."""
        self.today = ""
        """The player's date, from when the open game was opened or the date last changed."""
        self.store = Store()
        self.saves = Saves(self.store)
        self._preferences = Preferences(self.store)
        self.progress = Progress(self._preferences)
        self.notices: list[str] = []
        self.current: OpenGame | None = None
        self.review: Review | None = None
        self.replay: Replay | None = None
        self.rivals: dict[str, str] = {}
        """By ref: whom this tab last showed beside a game. Another tab may show another."""
        self.checkpoint: str | None = None
        """The game in progress, for the page to hand back if the engine has to start again."""

    @property
    def options(self) -> Options:
        return self._preferences.options

    async def load_options(self) -> None:
        """Read afresh for each screen, since another tab may have changed them."""
        await self._preferences.load()
        self._apply_options()

    async def choose(self, changes: dict[str, object]) -> None:
        changed = await self._preferences.choose(changes)
        self._apply_options()
        if "save" in changed and self.current and self.current.in_progress:
            await self._autosave.save_or_drop("save" if self.options["save"] else "drop", self.now)

    def _apply_options(self) -> None:
        if current := self.current:
            current.apply(self.options)
            current.controller.coached = self.progress.is_first_game(
                current.game.setup.kind, current.record.id
            )

    def require_game(self) -> OpenGame:
        if self.current is None:
            raise RefusedError("No game is open.")
        return self.current

    def open(self, current: OpenGame) -> None:
        self.current = current
        self.rivals[current.record.ref] = current.record.rival
        current.controller.recall(self._preferences.stored)
        self._autosave = Autosave(current, self.saves)
        self.review = self.replay = None
        self._apply_options()

    async def stop_clock(self) -> None:
        if self.current:
            self.current.advance(self.now)
            self.current.pause()
            await self.save_progress(with_draft=True)

    async def close(self, how: Closing = "keep") -> None:
        await self.stop_clock()
        if self.current:
            await self._autosave.save_or_drop(how, self.now)
        self.current = None

    async def prepare_to_open(self, how: Closing = "keep") -> None:
        """Close the open game, and read the options that the next one is dealt by."""
        await self.close(how)
        await self.load_options()

    async def save_progress(self, with_draft: bool = False) -> None:
        current = self.current
        if not current or not (record := self._autosave.due(self.now, with_draft)):
            return
        if further := await self.saves.further_copy(record):
            self._catch_up(OpenGame(further, current.epoch_offset, current.daily))
            return
        if current.game.over:
            self.checkpoint = ""
            if await self.saves.finish(record):
                await learn_from(self.store, record, current.game, self.today)
            else:
                self.notices.append(_FINISHED_ELSEWHERE)
        else:
            self.checkpoint = await self._autosave.write(record, self.options["save"])
        if self._autosave.mark_attempt():
            await self.progress.note_move(record.setup.kind, record.id)
            if family := record.spec.family:
                await self.progress.note_begun(family, record.setup.kind)
        await self.progress.note_learned(current.controller.remember())

    def _catch_up(self, current: OpenGame) -> None:
        self.open(current)
        current.check_for_end(self.now)
        self.notices.append(_FINISHED_ELSEWHERE if current.game.over else _CAUGHT_UP)
        if current.game.over:
            self.checkpoint = ""
