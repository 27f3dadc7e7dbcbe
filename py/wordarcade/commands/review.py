"""Commands that look back at a finished game."""

from wordarcade.session.replay import Replay, ReplayView
from wordarcade.session.review import Review, ReviewView
from wordarcade.session.session import Session
from wordarcade.words import definitions
from wordarcade.words.accepted import is_accepted


async def review(session: Session, ref: str) -> ReviewView | None:
    """One short step of a review, so that a key never waits behind it. None means "ask again"."""
    # Taken out of the session, so that a step that lacks data or meets damage is not resumed.
    begun, session.review = session.review, None
    if begun is None or begun.record.ref != ref:
        begun = Review(await session.saves.finished(ref))
    if (finished := begun.step()) is None:
        session.review = begun
    return finished


async def replay(session: Session, ref: str, frame: int) -> ReplayView:
    if session.replay is None or session.replay.record.ref != ref:
        await session.load_options()
        session.replay = Replay(await session.saves.finished(ref))
    return session.replay.seek(frame)


async def is_word(session: Session, word: str) -> bool:
    return is_accepted(word)


async def define(session: Session, word: str) -> definitions.Definition:
    return definitions.define(word)
