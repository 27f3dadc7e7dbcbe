"""Makes a name, a title or a clue fit to show, print and export."""

import re

_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # controls, except those that are white space
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # marks that reorder the text around them
    r"\xad\u200b\u2060-\u2064\ufeff\ufff9-\ufffb"  # invisible, and part of no spelling
    r"\ud800-\udfff]"  # half of a character
)
_JOINERS = "\u200c\u200d"


def clean_text(text: str, longest: int) -> str:
    """One line of at most `longest` characters. Joiners stay: emoji and Persian need them."""
    line = " ".join(_UNWANTED.sub("", text).split())
    return line.lstrip(f" {_JOINERS}")[:longest].rstrip(f" {_JOINERS}")
