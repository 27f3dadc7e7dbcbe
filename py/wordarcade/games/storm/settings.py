"""Untimed WordStorm's settings."""

from wordarcade.core.settings import Setting, SettingsTable
from wordarcade.words.source import LEVELS, WordSource

WORD_LENGTHS = {1: (5,), 2: (5, 6), 3: (5, 6, 7), 4: (6, 7), 5: (7,)}
_EXAMPLES = 4


def _name_lengths(lengths: tuple[int, ...]) -> str:
    *others, last = map(str, lengths)
    return f"{', '.join(others)} and {last} letters" if others else f"{last} letters"


def _level_examples(source: WordSource, level: int) -> str:
    words = [word for word in source.pool(level, 5) if word not in source.blocked()]
    step = len(words) // _EXAMPLES
    return ", ".join(words[step // 2 :: step][:_EXAMPLES])


SETTINGS = SettingsTable(
    "Untimed",
    Setting(
        "lengths",
        "Word length",
        2,
        {step: _name_lengths(lengths) for step, lengths in WORD_LENGTHS.items()},
        rule=True,
        ends=("Shorter words", "Longer words"),
        note="Longer words are worth more.",
        prominent=True,
    ),
    Setting(
        "levels",
        "Vocabulary",
        2,
        {level: "Level 1" if level == 1 else f"Levels 1 to {level}" for level in LEVELS},
        rule=True,
        ends=("More common", "Less common"),
        example=_level_examples,
        note="Rarer words are worth more.",
        prominent=True,
    ),
    Setting("lowerStorm", "Lower case letters", False, note="Small letters in place of capitals."),
    Setting(
        "typeAll",
        "Type all letters",
        False,
        rule=True,
        in_links="all",
        note="A guess may ignore the known letters, to find out more.",
    ),
    Setting(
        "forgiving",
        "Continue after invalid words",
        False,
        rule=True,
        in_links="continue",
        note="A non-word still costs two turns, but you keep the word.",
    ),
    Setting("confirm", "Enter confirms a guess", False, note="Check a guess before it is played."),
    always_written=4,
)
