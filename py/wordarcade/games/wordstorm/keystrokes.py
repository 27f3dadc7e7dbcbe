"""Reads keys against a pattern, whether the player types only the blanks or the whole word.

For `a____`, RISE and ARISE both spell ARISE. docs/playing.md states the rule.
"""

from collections.abc import Callable, Iterator
from string import ascii_lowercase

from wordarcade.errors import RefusedError
from wordarcade.games.wordstorm.patterns import BLANK, fill


def _as_blanks(pattern: str, keys: str) -> str:
    """The pattern with the keys in its blanks, or "" if there are too many."""
    return fill(pattern, keys) if len(keys) <= pattern.count(BLANK) else ""


def _as_whole(pattern: str, keys: str) -> str:
    """The pattern with the keys over its start, or "" if they don't fit there."""
    fits = all(known in (BLANK, key) for known, key in zip(pattern, keys, strict=False))
    return keys + pattern[len(keys) :] if fits and len(keys) <= len(pattern) else ""


def _if_complete(entry: str) -> str:
    return "" if BLANK in entry else entry


class Keystrokes:
    def __init__(self, pattern: Callable[[], str], is_word: Callable[[str], bool]) -> None:
        self._pattern = pattern
        self._is_word = is_word
        self.keys = ""
        self.habit = ""
        """"blanks" or "whole", as the player last typed a word; "" before the first."""
        self._tail = ""
        """The keys that would finish typing the word just played. A blank stands for any."""
        self._ignored = ""
        """Keys that were taken for that tail, but may prove to have begun the next word."""
        self._doubted = ""
        """The reverse: keys that were taken for the next word, but also spell the whole tail."""

    @property
    def reads_whole(self) -> bool:
        """Whether the keys are shown as the start of the whole word."""
        if not _as_blanks(self._pattern(), self.keys):
            return True
        return self.habit != "blanks" and bool(_as_whole(self._pattern(), self.keys))

    @property
    def can_go_on(self) -> bool:
        return bool(self._tail or _as_whole(self._pattern(), self.keys))

    @property
    def entry(self) -> str:
        return (_as_whole if self.reads_whole else _as_blanks)(self._pattern(), self.keys)

    def press(self, key: str) -> Iterator[str]:
        """Yields each word that the key completes, to be played before this goes on."""
        if self._tail and self._tail[0] not in (key, BLANK):
            # The keys so far were not the end of the last word after all.
            self._tail = ""
            if self.keys and (word := self._ready()):
                yield self.take(word)
        self.add(key)
        if self.keys and (word := self._ready()):
            yield self.take(word)

    @property
    def fills_pattern(self) -> bool:
        """Whether the keys leave no blank, in either way of reading them."""
        pattern, keys = self._pattern(), self.keys
        return bool(
            _if_complete(_as_blanks(pattern, keys)) or _if_complete(_as_whole(pattern, keys))
        )

    @property
    def typed_through(self) -> int:
        """How many places from the start the keys have gone over, when the whole word is typed."""
        return len(self.keys) if self.reads_whole else 0

    def add(self, key: str) -> None:
        pattern, keys = self._pattern(), self.keys + key
        in_tail = self._tail[:1] in (key, BLANK)
        self._tail = self._tail[1:] if in_tail else ""
        if in_tail and not self._tail:
            self._doubted = keys
        elif self._doubted and self._is_non_word(_as_blanks(pattern, keys)):
            keys, self._doubted, self.habit = keys.removeprefix(self._doubted), "", "whole"
        if in_tail and not self._may_begin_next_word(keys):
            self.keys, self._ignored, self.habit = "", self._ignored + keys, "whole"
            self._doubted = ""
        elif resumed := self._with_ignored(keys):
            self.keys, self._ignored = resumed, ""
        elif _as_blanks(pattern, keys) or _as_whole(pattern, keys):
            self.keys = keys
        elif self.confirmed():
            raise RefusedError("Press Enter to confirm, or Backspace to change a letter.")
        else:
            raise RefusedError(f"The next letter is {pattern[len(self.keys)].upper()}.")

    def _is_non_word(self, entry: str) -> bool:
        return bool(_if_complete(entry)) and not self._is_word(entry)

    def _with_ignored(self, keys: str) -> str:
        """The start of the whole word, if `keys` are that only after some of the ignored ones."""
        pattern, ignored = self._pattern(), self._ignored
        if _as_whole(pattern, keys):
            return ""
        starts = (ignored[at:] + keys for at in range(len(ignored)))
        return next((start for start in starts if _as_whole(pattern, start)), "")

    def _may_begin_next_word(self, keys: str) -> bool:
        """Whether keys that go on with the word just played might be meant for the next one."""
        entry = _as_blanks(self._pattern(), keys)
        if self.habit == "whole" or not entry:
            return False
        if self._tail:
            return True
        return self.habit == "blanks" if BLANK in entry else self._is_word(entry)

    def _ready(self) -> str:
        """The word that needs no Enter, if any."""
        pattern = self._pattern()
        blanks = _if_complete(_as_blanks(pattern, self.keys))
        whole = _as_whole(pattern, self.keys)
        if self._tail:
            word = blanks if self.habit == "blanks" else ""
        elif not whole and self._is_non_word(blanks) and self._was_meant_whole():
            word = ""
        elif not whole or len(self.keys) == len(pattern):
            return whole or blanks
        else:
            word = _if_complete(whole) or (blanks if self.habit != "whole" else "")
        return word if word and self._is_word(word) else ""

    def _was_meant_whole(self) -> bool:
        """Whether keys that miss a known letter look like a whole word all the same."""
        pattern, keys = self._pattern(), self.keys
        if self.habit == "whole" and keys[0] == pattern[0]:
            return True
        lacks_one = self.habit != "blanks" and len(keys) == len(pattern) - 1
        return lacks_one and any(self._is_word(keys + last) for last in ascii_lowercase)

    def confirmed(self) -> str:
        """The word that Enter plays, if any."""
        blanks = _if_complete(_as_blanks(self._pattern(), self.keys))
        if blanks and self.habit == "whole" and not self._is_word(blanks):
            blanks = ""
        return _if_complete(self.entry) or blanks

    def take(self, word: str) -> str:
        """`word` is to be played: learn the habit from it, and expect the rest of its letters."""
        keys, pattern = self.keys, self._pattern()
        self.keys = self._ignored = self._doubted = ""
        if word.startswith(keys):
            # For `star_`, S plays STARS, though the player may be on the way to START.
            self._tail = word[len(keys) :][:1] + pattern[len(keys) + 1 :]
            if len(keys) > pattern.count(BLANK):
                self.habit = "whole"
        elif self.habit == "whole" and not self._is_word(word):
            # A slip on the first key of a whole word: the rest of it may be on its way.
            rest = pattern[len(keys) :]
            self._tail = "" if rest.startswith(BLANK) else rest
        else:
            self.habit = "blanks"
        return word

    def erase(self) -> None:
        keys = self.keys[:-1]
        self.clear()
        self.keys = keys

    def clear(self) -> None:
        self.keys = self._tail = self._ignored = self._doubted = ""
