"""Commands that look back at a finished game."""

from typing import TypedDict

from wordarcade.core.setup import Kind
from wordarcade.session.replay import Replay, ReplayView
from wordarcade.session.review import Review, ReviewStep
from wordarcade.session.session import Session
from wordarcade.words import definitions


class ReviewedGame(TypedDict):
    kind: Kind
    number: int
    daily: str
    score: int
    settings: str
    remarks: list[str]


async def open_review(session: Session, ref: str) -> ReviewedGame:
    await session.load_options()
    record = await session.saves.finished(ref)
    session.review = (ref, Review(record))
    return {
        "kind": record.setup.kind,
        "number": record.setup.number,
        "daily": record.daily,
        "score": record.score,
        "settings": record.settings if record.spec.settings.rules else "",
        "remarks": record.remarks(),
    }


async def review_step(session: Session, ref: str) -> ReviewStep | None:
    """One short slice of the open review, so that a key never waits behind it."""
    return session.review[1].step() if session.review and session.review[0] == ref else None


async def replay(session: Session, ref: str, frame: int) -> ReplayView:
    if session.replay is None or session.replay.record.ref != ref:
        await session.load_options()
        session.replay = Replay(await session.saves.finished(ref))
    return session.replay.seek(frame)


async def define(session: Session, word: str) -> definitions.Definition:
    return definitions.define(word)
