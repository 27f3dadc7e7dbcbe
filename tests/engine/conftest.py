from itertools import chain, repeat

import pytest
from hypothesis import HealthCheck, settings

from tests.engine.scenes import started
from tests.engine.words import provide_words
from wordarcade.games.race import rules

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

provide_words()


@pytest.fixture
def race(monkeypatch):
    """Starts a WordRace whose sequence is the given letters, then O for ever."""

    def deal(letters, waited=0):
        monkeypatch.setattr(rules, "sequence", lambda *_: chain(letters, repeat("o")))
        tab = started("#/race/1")
        tab.wait(waited)
        return tab

    return deal
