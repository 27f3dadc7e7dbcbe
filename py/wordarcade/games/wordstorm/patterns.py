"""A pattern is a word with a blank for each letter that is still to be found: `c_im_`."""

from wordarcade.errors import RefusedError

BLANK = "_"


def fill(pattern: str, typed: str) -> str:
    for letter in typed:
        pattern = pattern.replace(BLANK, letter, 1)
    return pattern


def check_fit(pattern: str, word: str) -> None:
    fits = len(word) == len(pattern) and all(
        letter.isalpha() and known in (BLANK, letter)
        for known, letter in zip(pattern, word, strict=True)
    )
    if not fits:
        raise RefusedError("That word doesn't fit the pattern.")
