"""Commands about the game that is open."""

from typing import Literal

from wordarcade.commands.events import play_event
from wordarcade.commands.starting import new_game
from wordarcade.core.controller import Action, Foresight
from wordarcade.core.spec import Report
from wordarcade.errors import RefusedError
from wordarcade.records import links
from wordarcade.records.challenge import encode_challenge
from wordarcade.records.store import GAME
from wordarcade.session.launch import Stamp
from wordarcade.session.session import Session
from wordarcade.stats.result import Result, build_result
from wordarcade.stats.sharing import Share, day_share, share_text
from wordarcade.stats.summary import refresh_summary
from wordarcade.together.event_progress import (
    EventAndScoreboard,
    event_and_scoreboard,
    event_holding,
)
from wordarcade.together.own import own_goes, sender_id
from wordarcade.together.results import RESULT


class FinishedGame(Result, EventAndScoreboard):
    """A result, and the event or board that it belongs to."""


async def act(session: Session, action: Action, value: str, stamp: Stamp | None) -> str | None:
    """After a game of a family, Space begins another and Enter the next kind.

    In an event, Enter goes on to its next game.

    Returns the address of a game so begun. Keys that are waiting then go to that game.
    A game that is running needs no `stamp`.
    """
    current = session.current
    if current is None:
        return None
    current.act(action, value, session.now)
    await session.save_progress()
    if current.phase != "over" or action not in ("space", "enter") or not stamp:
        return None
    if event := await event_holding(session.store, current.record):
        return await play_event(session, event.link, stamp) if action == "enter" else None
    spec = current.record.spec
    if spec.family is None:
        return None
    kind = spec.kind if action == "space" else spec.family.after(spec.kind)
    return await new_game(session, kind, None, start=action == "space", abandon=False, stamp=stamp)


async def foresee(session: Session) -> Foresight:
    current = session.current
    return current.controller.foresee() if current and current.phase == "running" else {}


async def tick(session: Session) -> None:
    if session.current:
        session.current.advance(session.now)
        await session.save_progress(with_draft=True)


async def leave(session: Session, how: Literal["exit", "keep", "save", "drop"]) -> str | None:
    """Close the game, and return the address to go on to: its event's, or else home.

    None means that the player has to be asked about saving first.
    `exit` follows the options; `keep` does too, but can't prompt.
    """
    current, options = session.current, session.options
    if how == "exit" and current and options["save"] and options["promptSave"]:
        await session.stop_clock()
        if current.in_progress and not current.only_looked_at:
            return None
    await session.close("keep" if how == "exit" else how)
    event = await event_holding(session.store, current.record) if current else None
    return event.link if event else "#/"


async def result(session: Session) -> FinishedGame | None:
    current = session.current
    if current is None or not current.game.over:
        return None
    history = await session.store.records(GAME)
    refresh_summary(session.store, history)
    shown = build_result(current, history, session.today)
    return {**shown, **await event_and_scoreboard(session.store, current)}


async def play_again(session: Session, stamp: Stamp) -> str:
    """The same game again, unless the games are played in turn or another was chosen meanwhile."""
    current = session.require_game()
    kind, family = current.record.spec.kind, current.record.spec.family
    if family:
        chosen = family.chosen(session.options)
        if len(chosen) > 1:
            kind = family.after(kind)
        elif chosen != family.chosen(current.options_when_opened):
            kind = chosen[0]
    return await new_game(session, kind, None, start=False, abandon=False, stamp=stamp)


async def report(session: Session) -> Report | None:
    current = session.current
    if current is None or (build := current.record.spec.report) is None:
        return None
    return build(current.game, current.record.day, current.record.remarks())


async def share(session: Session) -> Share:
    """The open game as a challenge. Its result holds the shorter share."""
    current = session.require_game()
    if not current.game.over:
        raise RefusedError("Finish the game first: a challenge holds all of it.")
    record = current.for_others
    sender = sender_id(await own_goes(session.store, [record.setup]))
    packed = encode_challenge(record, session.options["name"], sender)
    return {
        "text": share_text(record, current.game, dare=not record.setup.word_list),
        "link": RESULT + packed
        if record.setup.word_list
        else links.challenge_link(record.setup.kind, packed),
    }


async def share_day(session: Session, day: str) -> Share:
    return day_share(day, await session.store.records(GAME))
