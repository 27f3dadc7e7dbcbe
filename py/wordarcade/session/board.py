"""What the page draws of the open game: the game's own view, and the status that all games have."""

from typing import NamedTuple, TypedDict

from wordarcade.core.ranks import Climb, climb_at
from wordarcade.records.links import link_for_others
from wordarcade.session.open_game import OpenGame, Phase


class Rival(NamedTuple):
    name: str
    score: int


class Status(TypedDict):
    """The part of the board that every game has."""

    ref: str
    number: int
    link: str
    """This game for somebody else to play, options included."""
    daily: str
    listName: str | None
    """The name of the word list that is being played, if one is."""
    clocked: bool
    practice: bool
    repeat: bool
    """Whether an earlier attempt has used up this game's rating."""
    unfinished: bool
    slow: int
    phase: Phase
    score: int
    climb: Climb | None
    """None if the game has no ladder."""
    rival: Rival | None
    coaching: str
    settings: str
    """The rule settings in words, for a newcomer to change before their first move."""
    onReturn: dict[str, object] | None
    """What will differ if the player leaves now and comes back. None if the game is not saved."""


class Board:
    """Drawn after every key, so what can't change during a game is worked out once."""

    def __init__(self, current: OpenGame) -> None:
        record = current.record
        self.current = current
        self._ref = record.ref
        self._link = link_for_others(current.for_others)
        self._list_name = record.list_name
        self._settings = record.settings if record.plain and record.spec.settings.rules else ""
        self._on_return = (
            {**current.controller.COVERED, "phase": "paused"} if current.game.clocked else {}
        )

    def fields(self) -> dict[str, object]:
        current = self.current
        game, record, controller = current.game, current.record, current.controller
        challenge, playing = current.challenge, current.phase == "running"
        rival = Rival(challenge.name, challenge.score_at(game.progress)) if challenge else None
        is_saved = current.in_progress and controller.options["save"]
        status: Status = {
            "ref": self._ref,
            "number": record.setup.number,
            "link": self._link,
            "daily": record.daily,
            "listName": self._list_name,
            "clocked": game.clocked,
            "practice": record.practice,
            "repeat": record.attempt > 1,
            "unfinished": current.in_progress,
            "slow": record.slow,
            "phase": current.phase,
            "score": game.score,
            "climb": climb_at(current.ranks, game.score),
            "rival": rival,
            "settings": self._settings if controller.coached and not game.moves else "",
            "coaching": _coaching(current) if playing else "",
            "onReturn": self._on_return if is_saved else None,
        }
        hidden = {} if playing or game.over else controller.COVERED
        return {**controller.view(), **hidden, **status}


def _coaching(current: OpenGame) -> str:
    game, controller = current.game, current.controller
    if current.untried and game.clocked:
        return "Take your time: the clock waits for your move."
    if current.challenge and not game.clocked and not game.moves:
        return f"Your rival: {current.challenge.name or 'a friend'}. {controller.TASK}".rstrip()
    return controller.coaching() if controller.coached else ""
