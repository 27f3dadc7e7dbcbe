"""A setting is declared once, as a row of a table.

The row gives its default, its check, its field in a form and, if it changes the rules, its place
in a setup's code and in a link.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from wordarcade.errors import DamagedError, NewerError
from wordarcade.words.source import WordSource

Value = bool | int | str
Options = Annotated[Mapping[str, Any], "Options"]
"""The value of each setting, by name."""


@dataclass(frozen=True)
class Setting:
    """A checkbox if its default is a bool, a slider if an int, and otherwise a choice or a text."""

    name: str
    label: str
    default: Value
    choices: Mapping[Any, str] = field(default_factory=dict)
    """The values that it can take, each with its label."""
    rule: bool = False
    """Whether it changes the game itself. Such a setting is a bool, or an int from 0 to 9."""
    in_links: str = ""
    """Its name in a link's query, where released links spell that differently."""
    ends: tuple[str, ...] = ()
    """What the two ends of a slider say."""
    example: Callable[[WordSource, int], str] | None = None
    """Illustrates a step of a slider."""
    note: str = ""
    """One line that explains it, in the form and in Help."""
    prominent: bool = False
    """Whether Options shows it before the fold."""
    needs: str = ""
    """A checkbox without which this setting has no effect."""

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and (not self.choices or value in self.choices)

    @property
    def digits(self) -> list[int]:
        """The values of a rule, as codes and links write them."""
        return list(self.choices) or [0, 1]


class SettingsTable:
    """Rules are written a digit each, in the table's order, so a new one goes at the end.

    Digits after the first `always_written` are left off while they hold their defaults. Adding a
    rule therefore changes the code of no stored game.
    """

    def __init__(self, title: str, *settings: Setting, always_written: int = 0) -> None:
        self.title = title
        self._settings = settings
        self.rules = [setting for setting in settings if setting.rule]
        self._defaults = "".join(str(int(rule.default)) for rule in self.rules)
        self._always_written = always_written

    def __iter__(self) -> Iterator[Setting]:
        return iter(self._settings)

    def __len__(self) -> int:
        return len(self._settings)

    def default_rules(self) -> dict[str, int]:
        return {rule.name: int(rule.default) for rule in self.rules}

    def encode(self, options: Options) -> str:
        """Rules that `options` leaves out take their defaults."""
        digits = "".join(str(int(options.get(rule.name, rule.default))) for rule in self.rules)
        while len(digits) > self._always_written and digits[-1] == self._defaults[len(digits) - 1]:
            digits = digits[:-1]
        return digits

    def decode(self, digits: str) -> dict[str, int]:
        if len(digits) > len(self.rules):
            raise NewerError
        whole = digits + self._defaults[len(digits) :]
        values = {rule.name: int(digit) for rule, digit in zip(self.rules, whole, strict=True)}
        allowed = all(values[rule.name] in rule.digits for rule in self.rules)
        if not allowed or self.encode(values) != digits:
            raise DamagedError("it names no known game")
        return values

    def describe(self, digits: str) -> str:
        """The rules in words: "5 letters, level 1, type all letters"."""
        values = self.decode(digits)
        labels = [
            rule.choices.get(values[rule.name], rule.label)
            for rule in self.rules
            if rule.choices or values[rule.name]
        ]
        return ", ".join(labels).lower() or "Standard"
