"""Timed WordStorm's settings."""

from wordarcade.core.settings import Setting, SettingsTable

SETTINGS = SettingsTable(
    "Timed",
    Setting("lowerTimed", "Lower case letters", False, note="Small letters in place of capitals."),
)
