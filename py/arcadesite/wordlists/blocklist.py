"""Slurs and obscenities: two ready-made lists, corrected by curated ones, then inflected."""

import json
import re
from fnmatch import translate
from pathlib import Path

from arcadesite.wordlists.inflections import Inflections, suffix_readings
from arcadesite.wordlists.sources import CUSS, NAUGHTY_WORDS

# cuss rates a word 2 when it is likely to be profane; its 0s and 1s are mostly innocent.
_LIKELY_PROFANE = re.compile(r"^  '?([a-z]+)'?: 2,?$", re.MULTILINE)


def ready_made(cache: Path) -> set[str]:
    naughty: list[str] = json.loads(NAUGHTY_WORDS.read("package/en.json", cache))
    return {*naughty, *_LIKELY_PROFANE.findall(CUSS.read("package/index.js", cache).decode())}


def blocked_forms(
    accepted: set[str], block: set[str], allow: set[str], inflections: Inflections
) -> set[str]:
    """The accepted words that match `block`, where `*` is any letters, and their inflections."""
    wildcards = re.compile("|".join(translate(entry) for entry in block if "*" in entry))
    candidates = accepted - allow
    roots = {word for word in candidates if word in block or wildcards.fullmatch(word)}

    def lemmas(word: str) -> set[str]:
        return {lemma for lemma, _ in (*suffix_readings(word), *inflections.readings(word))}

    return roots | {word for word in candidates if lemmas(word) & roots}
