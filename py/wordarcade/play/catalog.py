"""The three games by kind, and how a list of moves is played through one."""

from collections.abc import Iterable, Iterator

from wordarcade.errors import DamagedError, RefusedError
from wordarcade.play.desk import Desk
from wordarcade.play.game import Game
from wordarcade.play.moves import Move
from wordarcade.play.setup import Kind, Setup
from wordarcade.race.desk import RaceDesk
from wordarcade.race.rules import Race
from wordarcade.storm.desk import StormDesk
from wordarcade.storm.rules import Storm
from wordarcade.timed.desk import TimedDesk
from wordarcade.timed.rules import Timed

_RULES: dict[Kind, type[Game]] = {"race": Race, "storm": Storm, "timed": Timed}


def deal(setup: Setup) -> tuple[str, ...]:
    return _RULES[setup.kind].deal(setup)


def new_game(setup: Setup, dealt: tuple[str, ...] | None = None) -> Game:
    return _RULES[setup.kind](setup, deal(setup) if dealt is None else dealt)


def desk_for(game: Game) -> Desk[Game]:
    if isinstance(game, Race):
        return RaceDesk(game)
    if isinstance(game, Storm):
        return StormDesk(game)
    assert isinstance(game, Timed)
    return TimedDesk(game)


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
