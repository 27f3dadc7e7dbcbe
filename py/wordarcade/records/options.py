"""The player's options: the settings that belong to no game, and how all of them are stored."""

import json
from collections.abc import Mapping

from wordarcade.core.settings import Options, Setting, SettingsTable
from wordarcade.errors import DamagedError, NewerError
from wordarcade.games import GAMES
from wordarcade.records.record import SLOWEST
from wordarcade.records.shallow_json import parse_shallow
from wordarcade.records.user_text import clean_text

FORMAT = 1
LONGEST_NAME = 40

SAVING = SettingsTable(
    "Unfinished games",
    Setting("save", "Save unfinished games", True, note="They wait for you on the home screen."),
    Setting(
        "promptSave",
        "Prompt before saving",
        False,
        needs="save",
        note="Exit asks whether to keep the game.",
    ),
    Setting(
        "promptResume",
        "Prompt before resuming",
        False,
        note="Play asks whether to go on with a saved game.",
    ),
)
_KEYBOARDS = ("QWERTY", "AZERTY", "QWERTZ", "Dvorak", "Alphabetical")
GENERAL = (
    SettingsTable(
        "Look and sound",
        Setting("theme", "", "system", {"system": "System", "light": "Light", "dark": "Dark"}),
        Setting("contrast", "High contrast", False),
        Setting("muted", "Mute", False),
    ),
    SettingsTable(
        "On-screen keyboard",
        Setting("keyboard", "", "qwerty", {name.lower(): name for name in _KEYBOARDS}),
    ),
    SettingsTable(
        "Clock",
        Setting(
            "slow",
            "Relaxed clock",
            1,
            {1: "Normal speed"}
            | {times: f"{times} times slower" for times in range(2, SLOWEST + 1)},
            ends=("Normal", "Slowest"),
            note="Applies from the next game. Slowed games are kept, but not rated.",
        ),
    ),
    SAVING,
)

GAME_TABLES = (
    *(spec.settings for spec in GAMES.values()),
    *dict.fromkeys(spec.family.settings for spec in GAMES.values() if spec.family),
)
SETTINGS = {setting.name: setting for table in (*GENERAL, *GAME_TABLES) for setting in table}
SETTINGS["name"] = Setting("name", "Your name", "")


def clean_name(name: str) -> str:
    return clean_text(name, LONGEST_NAME)


def check_choices(chosen: Mapping[str, object]) -> None:
    for name, value in chosen.items():
        if name not in SETTINGS or not SETTINGS[name].allows(value):
            raise DamagedError(f"the settings, in which {name[:20]!r} has no such value")


def with_defaults(chosen: Mapping[str, object]) -> Options:
    """A value that this version doesn't know counts as the default."""
    return {
        name: chosen[name] if setting.allows(chosen.get(name)) else setting.default
        for name, setting in SETTINGS.items()
    }


def encode_choices(chosen: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, **chosen}, separators=(",", ":"))


def decode_choices(text: str) -> dict[str, object]:
    """Keeps names and values that it doesn't know, since a later version may have stored them."""
    try:
        chosen = parse_shallow(text)
    except ValueError as error:
        raise DamagedError("the settings can't be read") from error
    version = chosen.pop("format", None) if isinstance(chosen, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise NewerError
    if version != FORMAT:
        raise DamagedError("it names no format")
    return dict(chosen)
