"""The player's own part in a board, which is read from their games and never stored twice."""

from collections.abc import Iterable

from wordarcade.core.setup import Setup
from wordarcade.records.challenge import ANONYMOUS
from wordarcade.records.record import Record
from wordarcade.records.store import GAME, Store


async def own_goes(store: Store, setups: Iterable[Setup]) -> list[Record]:
    """The player's finished games of these setups, oldest first."""
    goes = [go for setup in setups for go in await store.records(f"{GAME}{setup.code}:")]
    return sorted(goes, key=lambda go: (go.updated, go.id))


def sender_id(goes: list[Record]) -> str:
    """Stays the same as more goes follow, and tells nothing of the player's other games."""
    return goes[0].id if goes else ANONYMOUS


def own_copy(sent: Record, goes: list[Record]) -> Record | None:
    """The player's go that a link holds, if they sent that link themselves."""
    if sent.id not in (ANONYMOUS, *(go.id for go in goes)):
        return None
    same = (go for go in goes if (go.setup, go.moves) == (sent.setup, sent.moves))
    return next(same, None)


def first_whole_go(setup: Setup, goes: list[Record]) -> Record | None:
    """The go that stands for the player: their first from the start that can still be replayed."""
    whole = (go for go in goes if go.setup == setup and not go.practice and go.moves is not None)
    return next(whole, None)
