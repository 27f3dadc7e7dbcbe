"""Commands that put a game in front of the player."""

from dataclasses import replace
from typing import Literal, TypedDict

from wordarcade.arcade import Arcade
from wordarcade.errors import DamagedError, NewerError, RefusedError
from wordarcade.play.catalog import deal, play_through
from wordarcade.play.daily import FIRST_DAILY, daily_setup, day_after
from wordarcade.play.moves import encode_moves
from wordarcade.play.setup import HIGHEST_NUMBER, Kind, Setup, parse_number
from wordarcade.play.sitting import Sitting
from wordarcade.records import links
from wordarcade.records import store as keys
from wordarcade.records.challenge import decode_challenge, encode_challenge, trim_challenge
from wordarcade.records.options import setup_for
from wordarcade.records.record import Record, decode_record, encode_record

_LONGEST_UNSAVED = 2000
"""The most page time, in milliseconds, that can have run since a running game's last save."""
_WIDEST_ZONE_GAP = 2
"""Days: clocks around the world differ by up to 26 hours."""


class Stamp(TypedDict):
    """What the engine can't know by itself."""

    id: str
    epoch: int
    today: str
    chance: float
    """Uniform from 0 to 1."""


class Entrance(TypedDict):
    """What entering WordStorm leads to."""

    kind: Literal["storm", "timed"]
    resume: str
    """The address of an unfinished game to take up, if there is one."""
    prompt: bool


async def _fresh(arcade: Arcade, setup: Setup, stamp: Stamp) -> Record:
    return Record(
        setup,
        stamp["id"],
        started=stamp["epoch"],
        updated=stamp["epoch"],
        day=stamp["today"],
        attempt=await arcade.store.attempt_number(setup, stamp["id"]),
        slow=1 if setup.kind == "storm" else arcade.options["slow"],
        dealt=",".join(deal(setup)),
    )


async def _seat(arcade: Arcade, record: Record, stamp: Stamp) -> Sitting:
    sitting = Sitting(record, stamp["epoch"] - arcade.now)
    if record.practice and sitting.in_progress:
        sitting.opened_untried = not await arcade.store.was_tried(record.ref)
    arcade.today = stamp["today"]
    arcade.seat(sitting)
    if record.ticking is not None:
        # The page closed on a running clock: that is a pause, from the moment it closed.
        record.pauses += 1
        name, _, left = (await arcade.store.text(keys.LEFT)).partition(" ")
        if name == record.ref and left.isdecimal() and len(left) < 15:
            unsaved = max(0, int(left) - record.ticking) // record.slow
            sitting.run_for(min(unsaved, _LONGEST_UNSAVED), arcade.now)
            arcade.store.write(keys.LEFT, None)
        if sitting.phase == "ready":
            sitting.phase = "paused"
    await arcade.keep()
    return sitting


async def _resume(arcade: Arcade, saves: list[Record], stamp: Stamp) -> bool:
    for record in reversed(saves):
        stored = encode_record(record)
        if not record.moves:
            # An attempt begins with its first move, and others may have begun since this was saved.
            record.attempt = await arcade.store.attempt_number(record.setup, record.id)
        try:
            await _seat(arcade, record, stamp)
        except NewerError:
            raise
        except RefusedError as error:
            arcade.store.set_aside(keys.SAVE + record.ref, stored, DamagedError(error))
        else:
            return True
    return False


def _is_plain(record: Record) -> bool:
    return not (record.daily or record.rival or record.practice)


async def _open_numbered(arcade: Arcade, link: links.Numbered, stamp: Stamp) -> None:
    saves = [
        record
        for record in await arcade.saves(f"{link.kind}.{link.number}")
        if record.setup.number == link.number
        and _is_plain(record)
        and link.setup in (None, record.setup)
    ]
    if not await _resume(arcade, saves, stamp):
        setup = link.setup or setup_for(link.kind, link.number, arcade.options)
        await _seat(arcade, await _fresh(arcade, setup, stamp), stamp)


async def _open_once(arcade: Arcade, setup: Setup, stamp: Stamp, daily: str, rival: str) -> None:
    """A daily or a challenge: resumed if unfinished, shown if finished, otherwise begun."""

    def matches(record: Record) -> bool:
        """A friend's daily meets the player's own go at it, begun or finished."""
        return bool((rival and record.rival == rival) or (daily and record.daily == daily))

    def rivalled(record: Record) -> Record:
        return replace(record, rival=rival or record.rival)

    done = next(filter(matches, await arcade.store.records(f"{keys.GAME}{setup.code}:")), None)
    if done and done.moves is not None:
        # Players open their own link to check it.
        if rival and not done.rival and decode_challenge(rival).record.moves != done.moves:
            arcade.store.write(keys.GAME + done.ref, encode_record(rivalled(done)))
        await _seat(arcade, rivalled(done), stamp)
        return
    saves = filter(matches, await arcade.saves(f"{setup.code}:"))
    if await _resume(arcade, list(map(rivalled, saves)), stamp):
        return
    if done:
        arcade.notices.append("You finished this game, but cleared its replay. This go is unrated.")
    fresh = await _fresh(arcade, setup, stamp)
    await _seat(arcade, replace(fresh, daily=daily, rival=rival), stamp)


def _genuine_daily(record: Record, today: str) -> str:
    """A friend to the east may send one that is not out here yet. It counts when its day comes."""
    is_out = FIRST_DAILY <= record.daily <= day_after(today, _WIDEST_ZONE_GAP)
    genuine = is_out and daily_setup(record.setup.kind, record.daily) == record.setup
    return record.daily if genuine else ""


async def open_link(arcade: Arcade, link: str, stamp: Stamp) -> str:
    """Returns the address at which a reload finds the same game, even after midnight."""
    await arcade.unseat()
    await arcade.load_options()
    match parsed := links.parse_link(link):
        case links.Numbered():
            await _open_numbered(arcade, parsed, stamp)
        case links.Daily(kind, day):
            day = day or stamp["today"]
            link, setup = links.daily_link(kind, day), daily_setup(kind, day)
            if day > stamp["today"]:
                raise RefusedError(f"The daily for {day} is not out yet.")
            if day < FIRST_DAILY:
                raise RefusedError(f"The dailies begin on {FIRST_DAILY}.")
            await _open_once(arcade, setup, stamp, daily=day, rival="")
        case links.Challenged(packed):
            theirs = decode_challenge(packed).record
            daily = _genuine_daily(theirs, stamp["today"])
            await _open_once(arcade, theirs.setup, stamp, daily, trim_challenge(packed))
        case links.Stored(ref):
            saves = [record for record in await arcade.saves(ref) if record.ref == ref]
            if not await _resume(arcade, saves, stamp):
                await _seat(arcade, await arcade.finished(ref), stamp)
    return link


async def read_number(arcade: Arcade, text: str) -> int:
    return parse_number(text)


async def new_game(
    arcade: Arcade, kind: Kind, number: int | None, start: bool, abandon: bool, stamp: Stamp
) -> str:
    """Begin the game of that number, or a random one. Returns its address."""
    chosen = number or 1 + int(stamp["chance"] * HIGHEST_NUMBER)
    left = arcade.sitting
    await arcade.unseat()
    if abandon and left:
        arcade.store.write(keys.SAVE + left.record.ref, None)
    await arcade.choose({} if kind == "race" else {"lastStorm": kind})
    setup = setup_for(kind, chosen, arcade.options)
    sitting = await _seat(arcade, await _fresh(arcade, setup, stamp), stamp)
    if start and sitting.game.clocked:
        sitting.resume(arcade.now)
        await arcade.keep()
    return links.numbered_link(setup, with_options=False)


async def enter_storm(arcade: Arcade) -> Entrance:
    await arcade.load_options()
    options = arcade.options
    games = options["games"]
    kind = (
        games if games != "alternate" else "timed" if options["lastStorm"] == "storm" else "storm"
    )
    saves = [
        record
        for record in await arcade.saves()
        if _is_plain(record)
        and record.setup.kind in (("storm", "timed") if games == "alternate" else (kind,))
        and record.setup == setup_for(record.setup.kind, record.setup.number, options)
    ]
    resume = links.stored_link(saves[-1]) if saves else ""
    return {"kind": kind, "resume": resume, "prompt": options["promptResume"]}


async def race_own(arcade: Arcade, ref: str, stamp: Stamp) -> str:
    """Play one of the player's finished games again, against its ghost. Returns its address."""
    own = await arcade.finished(ref)
    # The id keeps this address apart from that of an earlier race against the same ghost.
    packed = encode_challenge(replace(own, daily=""), "Your ghost", stamp["id"])
    await arcade.unseat()
    await arcade.load_options()
    await _seat(arcade, replace(await _fresh(arcade, own.setup, stamp), rival=packed), stamp)
    return links.challenge_link(own.setup.kind, packed)


async def try_from(arcade: Arcade, ref: str, move: int, time: int, stamp: Stamp) -> str:
    """Play on, unrated, from a position in a finished game. Returns its address."""
    source = await arcade.finished(ref)
    moves = source.move_list()[:move]
    game = play_through(source.opening(), moves, time)
    if game.over:
        raise RefusedError("The game was already over by then.")
    await arcade.unseat()
    await arcade.load_options()
    record = replace(
        await _fresh(arcade, source.setup, stamp),
        practice=True,
        dealt=source.dealt,
        moves=encode_moves(moves),
        time=game.time,
    )
    sitting = await _seat(arcade, record, stamp)
    if game.clocked:
        sitting.resume(arcade.now)
    return links.stored_link(record)


async def recover(arcade: Arcade, checkpoint: str, stamp: Stamp) -> None:
    """Take up the game that a failed engine was holding."""
    await arcade.load_options()
    await _seat(arcade, decode_record(checkpoint), stamp)
