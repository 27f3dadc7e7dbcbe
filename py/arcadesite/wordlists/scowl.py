"""SCOWL's lists. A file is named `<spelling>-<kind>.<size>`; a larger size means rarer words."""

import re
import unicodedata

from arcadesite.wordlists.sources import SCOWL

LARGEST_SIZE = 80
_PLAYABLE = re.compile("[a-z]{3,}")


def fold_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def word_sizes(*spellings: str) -> dict[str, int]:
    """Each playable word with the smallest size that lists it in one of these spellings."""
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            for word in fold_accents(path.read_text(encoding="utf-8")).split():
                if _PLAYABLE.fullmatch(word):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def names(largest_size: int) -> set[str]:
    """Capitalised entries such as Steven, in lower case."""
    return {
        name.lower()
        for kind in ("upper", "proper-names")
        for path in SCOWL.glob(f"*-{kind}.*")
        if int(path.suffix[1:]) <= largest_size
        for name in fold_accents(path.read_text(encoding="utf-8")).split()
        if name.istitle()
    }
