"""Writes the engine's commands and views as TypeScript, so that they are declared only once."""

import json
import types
import typing
from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from wordarcade.bridge import COMMANDS, Reply
from wordarcade.core.controller import SharedAction
from wordarcade.core.settings import Setting
from wordarcade.core.setup import HIGHEST_NUMBER, Kind
from wordarcade.core.spec import GameSpec
from wordarcade.games import GAMES, KINDS, USUAL_LIST_KIND
from wordarcade.records import word_list
from wordarcade.records.backup import BACKUP_LIMIT
from wordarcade.records.links import STORED
from wordarcade.records.options import GAME_TABLES, LONGEST_NAME, SAVING, SETTINGS, with_defaults
from wordarcade.records.pasted import PASTE_LIMIT
from wordarcade.records.record import SLOWEST
from wordarcade.records.store import LEFT, SUMMARY
from wordarcade.session.board import Status
from wordarcade.stats.replays import RECENT_REPLAYS
from wordarcade.stats.standings import DECAY
from wordarcade.together.event import LONGEST_TITLE, MOST_GAMES

_PRIMITIVES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    type(None): "null",
}


class GameFacts(typing.TypedDict):
    """What the page needs to know of a game before the engine is up."""

    title: str
    shortTitle: str
    """Tells it from the others in its family."""
    familyTitle: str
    family: tuple[Kind, ...]
    """Itself alone, if it has no family."""
    clocked: bool
    winnable: bool
    hasOptions: bool
    ranks: list[str]
    """The names on its ladder, lowest first."""


def _facts(spec: GameSpec[Any]) -> GameFacts:
    family = spec.family
    return {
        "title": spec.title,
        "shortTitle": spec.settings.title if family else spec.title,
        "familyTitle": family.title if family else spec.title,
        "family": family.kinds if family else (spec.kind,),
        "clocked": spec.rules.clocked,
        "winnable": spec.rules.winnable,
        "hasOptions": bool(family or spec.settings),
        "ranks": list(spec.ladder.symbols) if spec.ladder else [],
    }


_CONSTANTS = {
    "BACKUP_LIMIT": BACKUP_LIMIT,
    "HIGHEST_NUMBER": HIGHEST_NUMBER,
    "LEFT_KEY": LEFT,
    "SUMMARY_KEY": SUMMARY,
    "LIST_LIMITS": {
        "words": word_list.MOST_WORDS,
        "shortest": word_list.SHORTEST_WORD,
        "longest": word_list.LONGEST_WORD,
        "title": word_list.LONGEST_TITLE,
    },
    "USUAL_LIST_KIND: Kind": USUAL_LIST_KIND,
    "LONGEST_NAME": LONGEST_NAME,
    "LONGEST_EVENT_TITLE": LONGEST_TITLE,
    "MOST_EVENT_GAMES": MOST_GAMES,
    "PASTE_LIMIT": PASTE_LIMIT,
    "RATING_DECAY": DECAY,
    "RECENT_REPLAYS": RECENT_REPLAYS,
    "SLOWEST": SLOWEST,
    "STORED_GAME": STORED,
    "DEFAULT_OPTIONS: Options": with_defaults({}),
    "KINDS: [Kind, ...Kind[]]": KINDS,
    "GAMES: Record<Kind, GameFacts>": {kind: _facts(spec) for kind, spec in GAMES.items()},
    "OPTION_NOTES: Array<{ group: string; label: string; note: string }>": [
        {"group": table.title, "label": setting.label, "note": setting.note}
        for table in (*GAME_TABLES, SAVING)
        for setting in table
    ],
    "FIGURES": {kind: spec.figures for kind, spec in GAMES.items()},
}


def _hints(declared: Any) -> dict[str, Any]:
    return get_type_hints(declared, include_extras=True)


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, dict.fromkeys(values)))


def _option_type(setting: Setting) -> str:
    is_choice = setting.choices and isinstance(setting.default, str)
    return _one_of(setting.choices) if is_choice else _PRIMITIVES[type(setting.default)]


class _Translator:
    def __init__(self) -> None:
        self.declarations: dict[type, str] = {}

    def name(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:  # Stands for a type that is put together from the registry.
            return str(parts[1])
        if origin is Literal:
            return _one_of(parts)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.name, parts))
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        if origin is list or (origin is tuple and parts[-1] is Ellipsis):
            return f"Array<{self.name(parts[0])}>"
        if hint in _PRIMITIVES:
            return _PRIMITIVES[hint]
        if hint not in self.declarations:
            self.declarations[hint] = f"export type {hint.__name__} = {self._body(hint)};"
        return str(hint.__name__)

    def fields(self, hints: dict[str, Any], mark: str = "") -> str:
        return ", ".join(f"{name}{mark}: {self.name(hint)}" for name, hint in hints.items())

    def _body(self, hint: Any) -> str:
        """A TypedDict and a NamedTuple both cross the bridge as an object."""
        return f"{{ {self.fields(_hints(hint), '' if getattr(hint, '__total__', True) else '?')} }}"


def typescript() -> str:
    translator = _Translator()
    commands = []
    for name, command in COMMANDS.items():
        hints = _hints(command)
        del hints["session"]
        result = translator.name(hints.pop("return"))
        arguments = f"{{ {translator.fields(hints)} }}" if hints else "Record<string, never>"
        commands.append(f"  {name}: {{ takes: {arguments}; gives: {result} }};")
    for declared in (Reply, Status, GameFacts):
        translator.name(declared)
    specs = GAMES.values()
    actions = [*get_args(SharedAction), *(one for spec in specs for one in spec.controller.ACTIONS)]
    views = [translator.name(_hints(spec.controller.view)["return"]) for spec in specs]
    options = [f"{name}: {_option_type(setting)}" for name, setting in SETTINGS.items()]
    lines = [
        "// Generated from the engine's types by the build.",
        f"export type Kind = {_one_of(KINDS)};",
        f"export type Action = {_one_of(actions)};",
        f"export type View = {' | '.join(views)};",
        f"export type Options = {{ {', '.join(options)} }};",
        *translator.declarations.values(),
        "export type Commands = {",
        *commands,
        "};",
        *(f"export const {name} = {json.dumps(value)};" for name, value in _CONSTANTS.items()),
    ]
    return "\n".join(lines) + "\n"
