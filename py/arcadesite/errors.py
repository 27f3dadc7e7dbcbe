"""Failures that the person at the terminal can put right."""


class CommandError(Exception):
    """Shown as one line, with no traceback."""
