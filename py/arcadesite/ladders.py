"""`build.py ranks`: model players play each game, and their scores become its thresholds."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import product
from statistics import quantiles

from arcadesite.packing import pack_startup, read_words
from arcadesite.places import PY, WORDLISTS
from arcadesite.wordlists.files import write_text
from wordarcade import resources
from wordarcade.core.game import Game
from wordarcade.core.model import Player
from wordarcade.core.setup import Kind
from wordarcade.games import GAMES
from wordarcade.words.dictionary import DICTIONARY
from wordarcade.words.source import LEVELS

GAMES_EACH = 200
RUNGS = ((0, 5, 0.5), (0.15, 50, 1), (0.4, 50, 1), (0.65, 50, 1), (0.9, 50, 1), (1, 95, 1))
"""For each rank above the lowest: a skill, a percentile of its scores, and the share needed.

The first has a margin, because a real newcomer is also still learning the rules.
"""


@cache
def _player(skill: float) -> Player:
    levels = dict.fromkeys(read_words(WORDLISTS / "familiar.txt"), 0)
    for level in LEVELS:
        levels |= dict.fromkeys(read_words(WORDLISTS / f"level-{level}.txt"), level)
    return Player(skill, levels)


def model_game(kind: Kind, settings: Mapping[str, int], skill: float, number: int) -> Game:
    spec, player = GAMES[kind], _player(skill)
    model = import_module(f"wordarcade.games.{kind}.model")
    game: Game = spec.new_game(spec.setup(number, settings), DICTIONARY)
    player.dice.seed(number)
    while not game.over:
        model.take_turn(game, player)
    return game


def model_score(kind: Kind, settings: Mapping[str, int], skill: float, number: int) -> int:
    return model_game(kind, settings, skill, number).score


def measure(kind: Kind, settings: Mapping[str, int]) -> tuple[int, ...]:
    thresholds = []
    for skill, percentile, share in RUNGS:
        scores = [model_score(kind, settings, skill, 1 + game) for game in range(GAMES_EACH)]
        needed = share * quantiles(scores, n=100)[percentile - 1]
        # Two figures are all that the sample supports.
        thresholds.append(int(float(f"{needed:.2g}")))
    return tuple(thresholds)


def ranks_earned(kind: Kind, thresholds: Sequence[int], skill: float) -> list[int]:
    """How many of 100 games end on each rank. None of them had a part in the thresholds."""
    scores = (model_score(kind, {}, skill, GAMES_EACH + 1 + game) for game in range(100))
    steps = Counter(bisect_right(thresholds, score) for score in scores)
    return [steps[step] for step in range(len(thresholds) + 1)]


def write_thresholds() -> None:
    for name, data in pack_startup(WORDLISTS).items():
        resources.provide(name, data)
    for kind, spec in GAMES.items():
        if not spec.ladder:
            continue
        digits = {rule.name: rule.digits for rule in spec.settings.rules}
        rows = ""
        for values in product(*(digits[rule] for rule in spec.ladder.rules)):
            thresholds = measure(kind, dict(zip(spec.ladder.rules, values, strict=True)))
            print(kind, values, thresholds, flush=True)
            rows += f"    {values}: {thresholds},\n"
        standard = measure(kind, {})
        for skill in (0, 0.5, 1):
            print(kind, f"ranks at skill {skill}:", ranks_earned(kind, standard, skill))
        write_text(
            PY / "wordarcade/games" / kind / "thresholds.py",
            '"""The scores that earn each rank. Written by `python3 build.py ranks`."""\n\n'
            f"THRESHOLDS: dict[tuple[int, ...], tuple[int, ...]] = {{\n{rows}}}\n",
        )
