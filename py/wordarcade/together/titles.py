"""What boards and their games are called."""

from wordarcade.core.setup import Setup
from wordarcade.games import GAMES, spec_of
from wordarcade.records.word_list import unpack_list


def short_title(setup: Setup) -> str:
    return unpack_list(setup.word_list).name if setup.word_list else GAMES[setup.kind].title


def game_title(setup: Setup, daily: str) -> str:
    """Tells a game from others of its kind."""
    which = f"daily, {daily}" if daily else f"No. {setup.number:,}"
    return short_title(setup) if setup.word_list else f"{short_title(setup)} {which}"


def settings_of(setup: Setup) -> str:
    table = spec_of(setup.kind, setup.word_list).settings
    parts = [table.title if setup.word_list else "", table.rules and table.describe(setup.digits)]
    return ", ".join(part for part in parts if part)
