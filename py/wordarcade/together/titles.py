"""What boards and their games are called."""

from wordarcade.core.setup import Setup
from wordarcade.games import GAMES


def game_title(setup: Setup, daily: str) -> str:
    which = f"daily, {daily}" if daily else f"No. {setup.number:,}"
    return f"{GAMES[setup.kind].title} {which}"


def settings_of(setup: Setup) -> str:
    table = GAMES[setup.kind].settings
    return table.describe(setup.digits) if table.rules else ""
