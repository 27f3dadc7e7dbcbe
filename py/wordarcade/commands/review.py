"""Commands that look back at a finished game."""

from wordarcade.session.replay import Replay, ReplayView, Sender
from wordarcade.session.review import Review, ReviewView
from wordarcade.session.session import Session
from wordarcade.together.received import received_at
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
    """`ref` names one of the player's games, or is the key of a received result."""
    if session.replay is None or session.replay.ref != ref:
        await session.load_options()
        if sent := await received_at(session.store, ref):
            session.replay = Replay(sent.record, ref, Sender(sent.name, sent.board))
        else:
            session.replay = Replay(await session.saves.finished(ref), ref)
    return session.replay.seek(frame)


async def is_word(session: Session, word: str) -> bool:
    return is_accepted(word)


async def define(session: Session, word: str) -> definitions.Definition:
    return definitions.define(word)
