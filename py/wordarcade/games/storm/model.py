"""A model player of untimed WordStorm, who overlooks clues and can't always think of a word."""

import re
from collections import defaultdict
from functools import cache

from wordarcade.core.model import Player
from wordarcade.core.moves import Op
from wordarcade.games.storm.marks import PRESENT
from wordarcade.games.storm.rules import Storm
from wordarcade.games.wordstorm.patterns import BLANK


@cache
def _by_opening(player: Player) -> dict[tuple[str, int], str]:
    found: dict[tuple[str, int], str] = defaultdict(str)
    for word in player.words:
        found[word[0], len(word)] += f"{word} "
    return found


@cache
def _fitting(player: Player, pattern: str) -> list[str]:
    return re.findall(pattern.replace(BLANK, r"\w"), _by_opening(player)[pattern[0], len(pattern)])


def _heeding_clues(game: Storm, player: Player, words: list[str]) -> list[str]:
    care = player.trait(0.5, 0.99)
    for guess, marks in game.clues:
        for at, letter in enumerate(guess):
            if game.known[at] == letter or not player.happens(care):
                continue
            if marks[at] == PRESENT:
                words = [word for word in words if letter in word and word[at] != letter]
            elif letter not in game.answer:
                words = [word for word in words if letter not in word]
    return words


def _recall(game: Storm, player: Player, words: list[str]) -> str:
    """Each word has a chance of coming to mind, which is lower for long words and rare ones."""
    ease = player.trait(0.35, 0.98) ** (len(game.known) / 5)
    levels = player.words
    tried = {guess for guess, _ in game.clues}
    for word in player.dice.sample(words, min(len(words), 40)):
        likely = 0 < levels[word] <= game.settings["levels"]
        if word not in tried and player.happens(ease * (1 if likely else player.trait(0.6, 0.1))):
            return word
    return ""


def take_turn(game: Storm, player: Player) -> None:
    fitting = _fitting(player, game.known)
    guess = _recall(game, player, _heeding_clues(game, player, fitting))
    guess = guess or _recall(game, player, fitting)
    if player.happens(player.trait(0.07, 0.005)):
        game.play(Op.MISS, game.known.replace(BLANK, "q"))
    elif guess:
        game.play(Op.WORD, guess)
    else:
        game.play(Op.HINT if game.can_hint else Op.SKIP)
