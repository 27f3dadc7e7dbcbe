"""Writes the engine's commands and views as TypeScript, so that they are declared only once."""

import json
import types
import typing
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from wordarcade.bridge import COMMANDS, Reply
from wordarcade.commands.keeping import RECENT_REPLAYS
from wordarcade.play.desk import Action
from wordarcade.play.setup import HIGHEST_NUMBER, TITLES, Kind
from wordarcade.play.sitting import Status
from wordarcade.race.desk import FUSE_STEPS, RaceDesk
from wordarcade.race.rules import MOST_LETTERS
from wordarcade.race.scoring import PREMIUMS, length_points
from wordarcade.records.backup import BACKUP_LIMIT
from wordarcade.records.options import DEFAULTS, LONGEST_NAME
from wordarcade.records.record import SLOWEST
from wordarcade.records.store import LEFT
from wordarcade.storm.rules import TURNS
from wordarcade.timed.desk import TimedDesk
from wordarcade.timed.rules import FIRST_TIME_POINTS, LATER_POINTS, TIME_LIMIT

_PRIMITIVES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    type(None): "null",
}
_CONSTANTS = {
    "BACKUP_LIMIT": BACKUP_LIMIT,
    "COVERED": {"race": RaceDesk.COVERED, "timed": TimedDesk.COVERED},
    "FUSE_STEPS": FUSE_STEPS,
    "HIGHEST_NUMBER": HIGHEST_NUMBER,
    "LENGTH_POINTS": {length: length_points(length) for length in range(3, 9)},
    "FIRST_TIME_POINTS": FIRST_TIME_POINTS,
    "LATER_POINTS": LATER_POINTS,
    "LEFT_KEY": LEFT,
    "LONGEST_NAME": LONGEST_NAME,
    "MOST_LETTERS": MOST_LETTERS,
    "RECENT_REPLAYS": RECENT_REPLAYS,
    "SLOWEST": SLOWEST,
    "TIMED_SECONDS": TIME_LIMIT // 1000,
    "TITLES": TITLES,
    "TURNS": TURNS,
    "PREMIUMS: Record<string, number>": PREMIUMS,
    "DEFAULT_OPTIONS: Options": DEFAULTS,
}


class _Translator:
    def __init__(self) -> None:
        self.declarations: dict[type, str] = {}

    def name(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.name, parts))
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        if origin is list or (origin is tuple and parts[-1] is Ellipsis):
            return f"Array<{self.name(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if hint in _PRIMITIVES:
            return _PRIMITIVES[hint]
        if hint not in self.declarations:
            self.declarations[hint] = f"export type {hint.__name__} = {self._body(hint)};"
        return str(hint.__name__)

    def fields(self, hints: dict[str, Any], mark: str = "") -> str:
        return ", ".join(f"{name}{mark}: {self.name(hint)}" for name, hint in hints.items())

    def _body(self, hint: Any) -> str:
        """A TypedDict crosses the bridge as an object, and a NamedTuple as an array."""
        if is_typeddict(hint):
            return f"{{ {self.fields(get_type_hints(hint), '' if hint.__total__ else '?')} }}"
        return f"[{self.fields(get_type_hints(hint))}]"


def typescript() -> str:
    translator = _Translator()
    commands = []
    for name, command in COMMANDS.items():
        hints = get_type_hints(command)
        del hints["arcade"]
        result = translator.name(hints.pop("return"))
        arguments = f"{{ {translator.fields(hints)} }}" if hints else "Record<string, never>"
        commands.append(f"  {name}: {{ takes: {arguments}; gives: {result} }};")
    translator.name(Reply)
    translator.name(Status)
    lines = [
        "// Generated from the engine's types by the build.",
        f"export type Kind = {translator.name(Kind)};",
        f"export type Action = {translator.name(Action)};",
        *translator.declarations.values(),
        "export type Commands = {",
        *commands,
        "};",
        *(f"export const {name} = {json.dumps(value)};" for name, value in _CONSTANTS.items()),
    ]
    return "\n".join(lines) + "\n"
