"""Opening a challenge, which also puts it on the board of its game."""

from dataclasses import replace

from wordarcade.records.challenge import GHOST, decode_challenge, trim_challenge
from wordarcade.records.record import Record
from wordarcade.records.store import Store
from wordarcade.session.daily import genuine_daily
from wordarcade.session.launch import Stamp, open_once, open_record
from wordarcade.session.session import Session
from wordarcade.together.own import own_copy, own_goes
from wordarcade.together.received import Received, as_received, keep


async def open_challenge(session: Session, packed: str, stamp: Stamp) -> None:
    sent, rival = decode_challenge(packed), trim_challenge(packed)
    setup = sent.record.setup
    daily = genuine_daily(sent.record, stamp["today"])
    goes = await own_goes(session.store, [setup])
    if sent.name == GHOST and any(go.moves == sent.record.moves for go in goes):
        await open_once(session, setup, stamp, rival=rival, afresh=True)
    elif own := own_copy(sent.record, goes):
        await open_record(session, replace(own, rival=""), stamp)
    else:
        await keep_rivals(session.store, goes + await session.saves.unfinished(f"{setup.code}:"))
        await keep(session.store, as_received(setup.code, sent, daily, stamp["epoch"]))
        await open_once(session, setup, stamp, daily, rival)


def rival_of(go: Record) -> Received | None:
    """The friend's result that a game was last compared with."""
    if not go.rival:
        return None
    sent = decode_challenge(go.rival, judged=False)
    return None if sent.name == GHOST else as_received(go.setup.code, sent, go.daily, go.started)


async def keep_rivals(store: Store, goes: list[Record]) -> None:
    """A game from the first release holds the only copy of its rival."""
    for rival in filter(None, map(rival_of, goes)):
        await keep(store, rival)
