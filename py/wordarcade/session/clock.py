"""Turns the page's time into game time."""


class Clock:
    """Measures from the moment it was started, so how often it is read changes nothing."""

    def __init__(self, slow: int) -> None:
        self.slow = slow
        self._started: int | None = None
        self._spent = 0

    @property
    def running(self) -> bool:
        return self._started is not None

    def start(self, now: int) -> None:
        self._started, self._spent = now, 0

    def stop(self) -> None:
        self._started = None

    def take(self, now: int) -> int:
        """The game milliseconds that have passed since the last call."""
        if self._started is None:
            return 0
        passed = max(0, (now - self._started) // self.slow - self._spent)
        self._spent += passed
        return passed

    def page_time(self, ahead: int) -> int:
        """When `ahead` more game milliseconds will have passed; 0 while stopped."""
        return 0 if self._started is None else self._started + (self._spent + ahead) * self.slow
