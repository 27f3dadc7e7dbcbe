"""Commands that open a game."""

from dataclasses import replace
from typing import TypedDict

from wordarcade.core.moves import encode_moves
from wordarcade.core.playback import play_through
from wordarcade.core.setup import Kind, number_by_chance, parse_number
from wordarcade.errors import RefusedError
from wordarcade.games import GAMES
from wordarcade.records import links
from wordarcade.records.challenge import GHOST, encode_challenge
from wordarcade.records.record import decode_record
from wordarcade.session.daily import FIRST_DAILY, daily_setup
from wordarcade.session.launch import (
    Stamp,
    new_record,
    open_listed,
    open_numbered,
    open_once,
    open_record,
    resume_latest,
)
from wordarcade.session.session import Session
from wordarcade.together.challenges import open_challenge


class GameToBegin(TypedDict):
    kind: Kind
    resume: str
    """The address of an unfinished game to take up instead, if there is one."""
    prompt: bool
    """Whether to ask before taking it up."""


def _check_daily_is_out(day: str, today: str) -> None:
    device = f" This device's date is {today}."
    if day > today:
        raise RefusedError(f"The daily for {day} is not out yet.{device}")
    if day < FIRST_DAILY:
        raise RefusedError(
            f"The dailies begin on {FIRST_DAILY}.{device if today < FIRST_DAILY else ''}"
        )


def _own_address(session: Session) -> str:
    """For a challenge or daily that was resumed by its number, which can't show its result."""
    current = session.current
    return links.stored_link(current.record) if current and not current.record.plain else ""


async def open_link(session: Session, link: str, stamp: Stamp) -> str:
    """Returns the address at which a reload finds the same game, even after midnight."""
    await session.prepare_to_open()
    match parsed := links.parse_link(link):
        case links.Numbered():
            await open_numbered(session, parsed, stamp)
            link = _own_address(session) or link
        case links.Daily(kind, day):
            day = day or stamp["today"]
            link, setup = links.daily_link(kind, day), daily_setup(kind, day)
            # After a flight west, the player's own game can be tomorrow's.
            if not await session.saves.has_begun_daily(setup, day):
                _check_daily_is_out(day, stamp["today"])
            await open_once(session, setup, stamp, daily=day)
        case links.Challenged(packed):
            await open_challenge(session, packed, stamp)
        case links.Listed(setup):
            await open_listed(session, setup, stamp)
        case links.Stored(ref):
            saves = [record for record in await session.saves.unfinished(ref) if record.ref == ref]
            if not await resume_latest(session, saves, stamp):
                done = await session.saves.finished(ref)
                rival = session.rivals.get(ref) or done.rival
                await open_record(session, replace(done, rival=rival), stamp)
    return link


async def read_number(session: Session, text: str) -> int:
    return parse_number(text)


async def new_game(
    session: Session, kind: Kind, number: int | None, start: bool, abandon: bool, stamp: Stamp
) -> str:
    """Begin a random game, or that of a number unless it is unfinished. Returns its address."""
    chosen = number or number_by_chance(stamp["chance"])
    await session.prepare_to_open("drop" if abandon else "keep")
    spec = GAMES[kind]
    if spec.family:
        await session.progress.note_begun(spec.family, kind)
    setup = spec.setup(chosen, session.options)
    unfinished = await session.saves.numbered(kind, number) if number else []
    if await resume_latest(session, [record for record in unfinished if record.moves], stamp):
        session.notices.append(f"No. {chosen:,} was unfinished, so it goes on where you left it.")
    else:
        current = await open_record(session, await new_record(session, setup, stamp), stamp)
        if start and current.game.clocked:
            current.resume(session.now)
            await session.save_progress()
    return _own_address(session) or links.numbered_link(setup, with_settings=False)


async def game_to_begin(session: Session, kind: Kind, by_options: bool) -> GameToBegin:
    """What Play leads to. With `by_options`, the options choose among the games of the family.

    A family takes up an unfinished game that matches the options.
    With "Prompt before resuming", any unfinished game is offered, since the player can decline.
    """
    await session.load_options()
    options, family = session.options, GAMES[kind].family
    kinds = family.chosen(options) if family and by_options else (kind,)
    saves = [record for record in await session.saves.unfinished() if record.plain]
    if options["promptResume"]:
        saves = [
            record for record in saves if record.setup.kind in (family.kinds if family else kinds)
        ]
    else:
        saves = [
            record
            for record in saves
            if family
            and record.setup.kind in kinds
            and record.setup == record.spec.setup(record.setup.number, options)
        ]
    if family and len(kinds) > 1:
        kinds = (family.after(session.progress.last_begun(family)),)
    return {
        "kind": kinds[0],
        "resume": links.stored_link(saves[-1]) if saves else "",
        "prompt": options["promptResume"],
    }


async def race_own(session: Session, ref: str, stamp: Stamp) -> str:
    """Play one of the player's finished games again, against its ghost. Returns its address."""
    own = await session.saves.finished(ref)
    # The id keeps this address apart from that of an earlier race against the same ghost.
    packed = encode_challenge(
        replace(own, daily=await session.saves.daily_of(own)), GHOST, stamp["id"]
    )
    await session.prepare_to_open()
    await open_record(
        session, replace(await new_record(session, own.setup, stamp), rival=packed), stamp
    )
    return links.challenge_link(own.setup.kind, packed)


async def try_from(session: Session, ref: str, move: int, time: int, stamp: Stamp) -> str:
    """Play on, unrated, from a position in a finished game. Returns its address."""
    source = await session.saves.finished(ref)
    moves = source.move_list()[:move]
    game = play_through(source.before_first_move(), moves, time)
    if game.over:
        raise RefusedError("The game was already over by then.")
    await session.prepare_to_open()
    record = replace(
        await new_record(session, source.setup, stamp),
        practice=True,
        dealt=source.dealt,
        moves=encode_moves(moves),
        time=game.time,
    )
    current = await open_record(session, record, stamp)
    if game.clocked:
        current.resume(session.now)
    return links.stored_link(record)


async def recover(session: Session, checkpoint: str, stamp: Stamp) -> None:
    """Take up the game that a failed engine was holding."""
    await session.load_options()
    await open_record(session, decode_record(checkpoint), stamp)
