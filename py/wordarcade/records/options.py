"""The player's settings. Only those that they changed are stored."""

import json
from collections.abc import Mapping
from typing import Literal, TypedDict, cast, get_args

from wordarcade.errors import DamagedError, NewerError
from wordarcade.play.setup import Kind, Setup
from wordarcade.records.record import SLOWEST
from wordarcade.records.shallow_json import parse_shallow

FORMAT = 1
LONGEST_NAME = 40

Games = Literal["storm", "timed", "alternate"]
Theme = Literal["system", "light", "dark"]
Keyboard = Literal["qwerty", "azerty", "qwertz", "dvorak", "alphabetical"]


class Options(TypedDict):
    games: Games
    ask: bool
    lengths: int
    levels: int
    lowerStorm: bool
    lowerTimed: bool
    typeAll: bool
    forgiving: bool
    confirm: bool
    save: bool
    promptSave: bool
    promptResume: bool
    muted: bool
    theme: Theme
    contrast: bool
    keyboard: Keyboard
    slow: int
    name: str
    lastStorm: Literal["storm", "timed"]
    """The WordStorm game begun last, for alternating."""
    firstRace: str
    """The id of the first game of each kind, the only one that is coached."""
    firstStorm: str
    firstTimed: str


DEFAULTS: Options = {
    "games": "storm",
    "ask": True,
    "lengths": 2,
    "levels": 2,
    "lowerStorm": False,
    "lowerTimed": False,
    "typeAll": False,
    "forgiving": False,
    "confirm": False,
    "save": True,
    "promptSave": False,
    "promptResume": False,
    "muted": False,
    "theme": "system",
    "contrast": False,
    "keyboard": "qwerty",
    "slow": 1,
    "name": "",
    "lastStorm": "timed",
    "firstRace": "",
    "firstStorm": "",
    "firstTimed": "",
}
FIRST_GAME: dict[Kind, Literal["firstRace", "firstStorm", "firstTimed"]] = {
    "race": "firstRace",
    "storm": "firstStorm",
    "timed": "firstTimed",
}
_CHOICES: dict[str, tuple[object, ...]] = {
    "games": get_args(Games),
    "lengths": (1, 2, 3, 4, 5),
    "levels": (1, 2, 3, 4, 5),
    "theme": get_args(Theme),
    "keyboard": get_args(Keyboard),
    "slow": tuple(range(1, SLOWEST + 1)),
    "lastStorm": ("storm", "timed"),
}


def clean_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME]


def check_choices(chosen: Mapping[str, object]) -> None:
    for name, value in chosen.items():
        fits = name in DEFAULTS and type(value) is type(DEFAULTS.get(name))
        if not fits or value not in _CHOICES.get(name, (value,)):
            raise DamagedError(f"the settings, in which {name[:20]!r} has no such value")


def with_defaults(chosen: Mapping[str, object]) -> Options:
    return cast(Options, {**DEFAULTS, **chosen})


def encode_choices(chosen: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, **chosen}, separators=(",", ":"))


def decode_choices(text: str) -> dict[str, object]:
    try:
        chosen = parse_shallow(text)
    except ValueError as error:
        raise DamagedError("the settings can't be read") from error
    version = chosen.pop("format", None) if isinstance(chosen, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise NewerError("it comes from a newer version of Word Arcade")
    if version != FORMAT:
        raise DamagedError("it names no format")
    check_choices(chosen)
    return dict(chosen)


def setup_for(kind: Kind, number: int, options: Options) -> Setup:
    if kind != "storm":
        return Setup(kind, number)
    return Setup(
        kind,
        number,
        options["lengths"],
        options["levels"],
        options["typeAll"],
        options["forgiving"],
    )
