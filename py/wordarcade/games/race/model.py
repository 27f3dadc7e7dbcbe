"""A model player of WordRace, who looks at a handful of letters at a time."""

from collections import defaultdict
from functools import cache
from itertools import combinations

from wordarcade.core.model import Player
from wordarcade.core.moves import Op
from wordarcade.games.race.rules import Race
from wordarcade.games.race.scoring import SHORTEST_WORD

_AWKWARD = "qzxjv"


@cache
def _anagrams(player: Player) -> dict[tuple[str, ...], list[str]]:
    found = defaultdict(list)
    for word in player.words:
        found[tuple(sorted(word))].append(word)
    return dict(found)


def _notice(game: Race, player: Player) -> str:
    """The longest word that comes to mind in one look, if any does."""
    span = min(len(game.tiles), round(player.trait(7, 11)))
    letters = sorted(player.dice.sample(game.letters, span))
    known = _anagrams(player)
    for length in range(span, SHORTEST_WORD - 1, -1):
        chance = player.trait(0.25, 0.6) * player.trait(0.3, 0.55) ** (length - SHORTEST_WORD)
        for chosen in sorted(known.keys() & combinations(letters, length)):
            for word in known[chosen]:
                if player.happens(chance):
                    return word
    return ""


def take_turn(game: Race, player: Player) -> None:
    word = _notice(game, player)
    spent = player.pause(player.trait(6000, 1300)) + player.typing(len(word) + bool(word))
    game.run_until(game.time + spent)
    if game.over:
        return
    if word:
        game.play(Op.MISS if player.happens(player.trait(0.1, 0.03)) else Op.WORD, word)
    elif game.deletes_earned > game.deletes_used and player.happens(player.skill):
        worst = max(game.letters, key=lambda one: game.letters.count(one) + 2 * (one in _AWKWARD))
        game.play(Op.DELETE, worst)
