"""Failures whose message is written for the player."""


class RefusedError(Exception):
    """The request was understood and declined, and nothing changed."""


class DamagedError(RefusedError):
    """Stored or shared data does not follow its format. The message is a clause naming why."""


class NewerError(RefusedError):
    """Data comes from a later version of Word Arcade, so it must be left alone."""

    def __init__(self, message: str = "it comes from a newer version of Word Arcade") -> None:
        super().__init__(message)
