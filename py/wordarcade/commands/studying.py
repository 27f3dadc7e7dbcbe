"""Commands that look back at a finished game."""

from typing import TypedDict

from wordarcade import definitions
from wordarcade.arcade import Arcade
from wordarcade.play.replay import Replay, ReplayView
from wordarcade.play.setup import Kind
from wordarcade.review.review import Review
from wordarcade.review.views import ReviewStep


class Subject(TypedDict):
    """The game under review."""

    kind: Kind
    number: int
    daily: str
    score: int
    settings: str
    remarks: list[str]


async def open_review(arcade: Arcade, ref: str) -> Subject:
    await arcade.load_options()
    record = await arcade.finished(ref)
    arcade.review = (ref, Review(record))
    return {
        "kind": record.setup.kind,
        "number": record.setup.number,
        "daily": record.daily,
        "score": record.score,
        "settings": record.setup.settings,
        "remarks": record.remarks(),
    }


async def review_step(arcade: Arcade, ref: str) -> ReviewStep | None:
    """One short slice of the open review, so that a key never waits behind it."""
    return arcade.review[1].step() if arcade.review and arcade.review[0] == ref else None


async def replay(arcade: Arcade, ref: str, frame: int) -> ReplayView:
    if arcade.replay is None or arcade.replay.record.ref != ref:
        await arcade.load_options()
        arcade.replay = Replay(await arcade.finished(ref))
    return arcade.replay.seek(frame)


async def define(arcade: Arcade, word: str) -> definitions.Definition:
    return definitions.define(word)
