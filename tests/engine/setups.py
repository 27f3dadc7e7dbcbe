"""Games made straight from the registry, with the site's own words and no bridge."""

from typing import get_args

from wordarcade.core.controller import SharedAction
from wordarcade.games import GAMES
from wordarcade.words.dictionary import DICTIONARY

_OWN_ACTIONS = [action for spec in GAMES.values() for action in spec.controller.ACTIONS]
ACTIONS = tuple(dict.fromkeys([*_OWN_ACTIONS, *get_args(SharedAction)]))


def setup_of(kind, number, **settings):
    assert settings.keys() <= {rule.name for rule in GAMES[kind].settings.rules}
    return GAMES[kind].setup(number, settings)


def deal(setup):
    return GAMES[setup.kind].rules.deal(setup, DICTIONARY)


def game_of(setup, dealt=None):
    return GAMES[setup.kind].rules(setup, dealt or deal(setup), DICTIONARY)
