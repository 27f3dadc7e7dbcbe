"""The letters on the tiles for a word as it is written."""

import re
from unicodedata import normalize

_UNACCENTED = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"}
)


def plain_letters(written: str) -> str:
    """Small letters without accents: `Café` is `cafe`. Other characters stay."""
    if written.isascii():
        return written.lower()
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", written).lower()).translate(_UNACCENTED)
