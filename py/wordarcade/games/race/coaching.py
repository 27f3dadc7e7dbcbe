"""What a player's first WordRace tells them, and which button it points to."""

from typing import Literal, NamedTuple

from wordarcade.games.race.rules import CREDIT_EVERY, DELETE_CREDIT_LAG, MOST_LETTERS, Race
from wordarcade.games.race.scoring import SHORTEST_WORD

Tool = Literal["", "next", "bonus", "delete"]
_FEW_LETTERS = 7
_FIRST_LOOK = 8000
"""Milliseconds in which a newcomer looks for a word before Next is suggested."""
_CREDIT_TIP_LASTS = 30_000


class Tip(NamedTuple):
    text: str
    tool: Tool = ""


def tip_for(game: Race, typed: int) -> Tip:
    since_bonus = game.time - CREDIT_EVERY
    if 0 <= since_bonus < _CREDIT_TIP_LASTS and not game.bonuses_used:
        return Tip("You've earned a Bonus: it adds any letter that you choose.", "bonus")
    if 0 <= since_bonus - DELETE_CREDIT_LAG < _CREDIT_TIP_LASTS and not game.deletes_used:
        return Tip("You've earned a Delete: it removes an awkward letter.", "delete")
    waiting = len(game.tiles) <= _FEW_LETTERS and (game.words or game.time >= _FIRST_LOOK)
    if waiting and not (typed or game.letters_called):
        return Tip("Short of letters? Next brings one now, and you lose no points.", "next")
    if not game.words and typed >= SHORTEST_WORD:
        return Tip("Enter plays your word and clears its letters from the List.")
    if not game.words:
        return Tip("Spell a word of three letters or more from the List.")
    if len(game.words) < 3:
        return Tip(
            f"Long words score far more. The game ends when {MOST_LETTERS} letters overflow."
        )
    return Tip("")
