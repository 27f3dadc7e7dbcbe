"""Plays stored moves through a game's rules."""

from collections.abc import Iterable, Iterator

from wordarcade.core.game import Game
from wordarcade.core.moves import Move
from wordarcade.errors import DamagedError, RefusedError


def step_through(game: Game, moves: Iterable[Move]) -> Iterator[Move]:
    """Yield each move with `game` as the player saw it just before, then play that move."""
    for move in moves:
        game.run_until(move.time)
        if game.over or game.time != move.time:
            raise DamagedError("a move comes at an impossible time")
        yield move
        try:
            game.play(move.op, move.text)
        except RefusedError as error:
            raise DamagedError("a move breaks the rules") from error


def play_through(game: Game, moves: Iterable[Move], until: int) -> Game:
    for _ in step_through(game, moves):
        pass
    game.run_until(until)
    return game
