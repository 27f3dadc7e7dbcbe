"""What a player is told about the word that is asked for."""

import re

from wordarcade.lists.letters import plain_letters
from wordarcade.records.word_list import Entry
from wordarcade.words import definitions
from wordarcade.words.stems import gives_away

_GAP = "____"


def clue_for(entry: Entry) -> str:
    """The list's own clue, or else our definition. A sentence that uses the word gets a gap."""

    def hide(token: re.Match[str]) -> str:
        letters = plain_letters(token[0])
        return _GAP if letters == entry.word or gives_away(entry.word, letters) else token[0]

    if entry.clue:
        return re.sub(r"(?:[^\W_]|[\u0300-\u036f])+", hide, entry.clue)
    return definitions.clue(entry.word)
