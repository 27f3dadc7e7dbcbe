"""The ways in which a game comes to be open: dealt afresh, resumed, or looked at again."""

from dataclasses import replace
from typing import TypedDict

from wordarcade.core.setup import Setup
from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.games import GAMES
from wordarcade.records import links
from wordarcade.records import store as keys
from wordarcade.records.record import Record, encode_record
from wordarcade.session.open_game import OpenGame
from wordarcade.session.session import Session

_LONGEST_UNSAVED = 2000
"""The most page time, in milliseconds, that can have run since a running game's last save."""


class Stamp(TypedDict):
    """What the engine can't know by itself."""

    id: str
    epoch: int
    today: str
    chance: float
    """Uniform from 0 to 1."""
    shown: str
    """The ref of the game that this tab last showed at its address, if any."""


async def new_record(session: Session, setup: Setup, stamp: Stamp) -> Record:
    record = Record(setup, stamp["id"], stamp["epoch"], stamp["epoch"], stamp["today"])
    record.attempt = await session.saves.attempt_number(record)
    record.dealt = ",".join(record.spec.rules.deal(setup, record.source))
    record.slow = session.options["slow"] if record.before_first_move().clocked else 1
    return record


async def open_record(session: Session, record: Record, stamp: Stamp) -> OpenGame:
    current = OpenGame(record, stamp["epoch"] - session.now, await session.saves.daily_of(record))
    if record.practice and current.in_progress:
        current.from_review = not await session.saves.was_tried(record.ref)
    session.today = stamp["today"]
    session.open(current)
    if record.ticking is not None:
        await _pause_where_left(session, current, record.ticking)
    await session.save_progress()
    return current


async def _pause_where_left(session: Session, current: OpenGame, saved_at: int) -> None:
    """The page closed on a running clock. That counts as a pause from the moment it closed."""
    record = current.record
    record.pauses += 1
    ref, _, left_at = (await session.store.text(keys.LEFT)).partition(" ")
    if ref == record.ref and left_at.isdecimal() and len(left_at) < 15:
        unsaved = max(0, int(left_at) - saved_at) // record.slow
        current.run_for(min(unsaved, _LONGEST_UNSAVED), session.now)
        session.store.write(keys.LEFT, None)
    if current.phase == "ready":
        current.phase = "paused"


async def resume_latest(session: Session, saves: list[Record], stamp: Stamp) -> bool:
    """Open this tab's own save, or else the latest that can be played. False if there is none."""
    own_last = sorted(saves, key=lambda record: record.ref == stamp.get("shown"))
    for record in reversed(own_last):
        stored = encode_record(record)
        if not record.moves:
            # An attempt begins with its first move, and others may have begun since this was saved.
            record.attempt = await session.saves.attempt_number(record)
        try:
            await open_record(session, record, stamp)
        except NewerError:
            raise
        except RefusedError as error:
            session.store.set_aside(keys.SAVE + record.ref, stored, DamagedError(error))
        else:
            return True
    return False


async def open_numbered(session: Session, link: links.Numbered, stamp: Stamp) -> None:
    saves = await session.saves.numbered(link.kind, link.number)
    saves = [record for record in saves if link.setup in (None, record.setup)]
    if not await resume_latest(session, saves, stamp):
        setup = link.setup or GAMES[link.kind].setup(link.number, session.options)
        await open_record(session, await new_record(session, setup, stamp), stamp)


async def open_listed(session: Session, setup: Setup, stamp: Stamp, again: bool = False) -> None:
    """A list's game: resumed if unfinished, shown if finished (unless `again`), or else begun."""
    if await resume_latest(session, await session.saves.unfinished(f"{setup.code}:"), stamp):
        return
    done = [] if again else await session.store.records(f"{keys.GAME}{setup.code}:")
    shown = done and done[-1].moves is not None
    await open_record(
        session, done[-1] if shown else await new_record(session, setup, stamp), stamp
    )


async def open_once(
    session: Session,
    setup: Setup,
    stamp: Stamp,
    daily: str = "",
    rival: str = "",
    afresh: bool = False,
) -> None:
    """A game played once: shown if finished, resumed if unfinished, otherwise begun.

    A `rival` joins the player's own go at the game or, if `afresh`, gets a go of its own.
    """

    def goes(records: list[Record]) -> list[Record]:
        answers = [record for record in records if rival and record.rival == rival]
        if answers or afresh:
            return answers
        return [record for record in records if not record.practice and daily in ("", record.daily)]

    def with_rival(record: Record) -> Record:
        return replace(record, rival=rival or record.rival)

    finished = goes(await session.store.records(f"{keys.GAME}{setup.code}:"))
    if done := next((record for record in finished if record.moves is not None), None):
        if with_rival(done) != done:
            session.saves.put_result(with_rival(done))
        await open_record(session, with_rival(done), stamp)
        return
    saves = goes(await session.saves.unfinished(f"{setup.code}:"))
    if await resume_latest(session, list(map(with_rival, saves)), stamp):
        return
    if finished:
        session.notices.append(
            "You finished this game, but cleared its replay. This go is unrated."
        )
    record = await new_record(session, setup, stamp)
    await open_record(session, replace(record, daily=daily, rival=rival), stamp)
