"""Commands about the game that is open."""

from typing import Literal, TypedDict

from wordarcade.arcade import Arcade
from wordarcade.errors import RefusedError
from wordarcade.play.desk import Action
from wordarcade.play.setup import Kind
from wordarcade.race.report import Report, build_report
from wordarcade.race.rules import Race
from wordarcade.records import links
from wordarcade.records import store as keys
from wordarcade.records.challenge import encode_challenge
from wordarcade.stats.result import Result, build_result, share_text
from wordarcade.stats.standings import build_standings
from wordarcade.stats.summary import refresh_summary

_OTHER: dict[Kind, Kind] = {"race": "race", "storm": "timed", "timed": "storm"}


class Sequel(TypedDict):
    """The game that a key asks for after one has ended."""

    kind: Kind
    start: bool


class Share(TypedDict):
    text: str
    link: str


async def act(arcade: Arcade, action: Action, value: str) -> Sequel | None:
    sitting = arcade.sitting
    if sitting is None:
        return None
    sitting.act(action, value, arcade.now)
    await arcade.keep()
    kind = sitting.record.setup.kind
    if sitting.phase != "over" or kind == "race" or action not in ("space", "enter"):
        return None
    return {"kind": kind if action == "space" else _OTHER[kind], "start": action == "space"}


async def tick(arcade: Arcade) -> None:
    if arcade.sitting:
        arcade.sitting.advance(arcade.now)
        await arcade.keep(with_draft=True)


async def leave(arcade: Arcade, how: Literal["exit", "keep", "save", "drop"]) -> bool:
    """Close the game. False means that the player has to be asked about saving first.

    `exit` follows the options; `keep` does too, but can't prompt.
    """
    sitting = arcade.sitting
    if sitting is None:
        return True
    sitting.advance(arcade.now)
    sitting.pause()
    options = arcade.options
    worth_asking = sitting.in_progress and not sitting.untried
    if how == "exit" and worth_asking and options["save"] and options["promptSave"]:
        await arcade.keep(with_draft=True)
        return False
    await arcade.unseat()
    if how == "drop":
        arcade.store.write(keys.SAVE + sitting.record.ref, None)
    elif how == "save" and not sitting.game.over:
        await arcade.save(sitting)
    return True


async def result(arcade: Arcade) -> Result | None:
    sitting = arcade.sitting
    if sitting is None or not sitting.game.over:
        return None
    history = await arcade.store.records(keys.GAME)
    standings = build_standings(history)
    refresh_summary(arcade.store, history, standings)
    kind = sitting.record.setup.kind
    again = _OTHER[kind] if arcade.options["games"] == "alternate" else kind
    return build_result(sitting, history, standings, again, arcade.today)


async def report(arcade: Arcade) -> Report | None:
    sitting = arcade.sitting
    if sitting is None or not isinstance(sitting.game, Race):
        return None
    return build_report(sitting.game, sitting.record.day, sitting.record.remarks())


async def share(arcade: Arcade) -> Share:
    sitting = arcade.require_sitting()
    if not sitting.game.over:
        raise RefusedError("Finish the game first: a challenge holds all of it.")
    record = sitting.record
    packed = encode_challenge(record, arcade.options["name"])
    return {
        "text": share_text(record, sitting.game),
        "link": links.challenge_link(record.setup.kind, packed),
    }
