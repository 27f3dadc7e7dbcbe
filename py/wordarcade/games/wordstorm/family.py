"""WordStorm as one program with two games."""

from wordarcade.core.settings import Setting, SettingsTable
from wordarcade.core.spec import Family

WORDSTORM = Family(
    title="WordStorm",
    kinds=("storm", "timed"),
    settings=SettingsTable(
        "Games",
        Setting(
            "games",
            "",
            "storm",
            {"storm": "Untimed", "timed": "Timed", "alternate": "Alternate"},
            note="Which game Begin starts. With Alternate, Play again switches too.",
        ),
        Setting(
            "ask",
            "Ask at startup",
            False,
            note="Play on the home screen opens these options first.",
        ),
    ),
    choice="games",
    last_begun="lastStorm",
)
