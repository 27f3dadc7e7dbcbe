"""A model player of timed WordStorm, who gives up on a word that doesn't come."""

from wordarcade.core.model import Player
from wordarcade.core.moves import Op
from wordarcade.games.timed.rules import Timed
from wordarcade.games.wordstorm.patterns import BLANK, fill


def take_turn(game: Timed, player: Player) -> None:
    answer, pattern = game.puzzles[game.slot]
    blanks = pattern.count(BLANK)
    thinking = player.pause(player.trait(3600, 900) * player.trait(1.7, 1.45) ** (blanks - 1))
    seen = answer in player.words and player.happens(player.trait(0.85, 0.97) ** blanks)
    patience = player.pause(player.trait(9000, 3500))
    solved = seen and thinking < 2 * patience
    game.run_until(game.time + (thinking + player.typing(blanks) if solved else patience))
    if game.over:
        return
    if not solved:
        game.play(Op.SKIP)
    elif player.happens(player.trait(0.08, 0.02)):
        game.play(Op.MISS, fill(pattern, "q" * blanks))
    else:
        game.play(Op.WORD, answer)
