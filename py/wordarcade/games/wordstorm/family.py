"""WordStorm as one program with two games."""

from wordarcade.core.settings import Setting, SettingsTable
from wordarcade.core.spec import Family

WORDSTORM = Family(
    title="WordStorm",
    kinds=("storm", "timed"),
    settings=SettingsTable(
        "Games",
        Setting(
            "games", "", "storm", {"storm": "Untimed", "timed": "Timed", "alternate": "Alternate"}
        ),
        Setting("ask", "Ask at startup", True),
    ),
    choice="games",
    last_begun="lastStorm",
)
