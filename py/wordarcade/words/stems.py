"""Whether a text gives a word away, judged by spelling alone."""

import re

_PREFIXES = "un re dis mis in im ir il non en pre over under out".split()  # noqa: SIM905
_SUFFIXES = (  # noqa: SIM905
    "s es ed ing er ers est or ors ly y ies ied ier al en ic ish ist ism ive ity ion ions ous ful "
    "ize ise able ible ance ence ment ness less ation"
).split()
# A shorter stem is mostly an accident: "thing" does not come from "the".
_SHORTEST_STEM = 3
_TELLING_LENGTH = 5
_GRAMMAR_WORDS = frozenset({"the", "and", "for", "not", "are", "you", "her", "has", "was", "its"})


def _stems(word: str) -> set[str]:
    """The word, and how it would be spelled without a prefix, a suffix or both."""
    bases = {
        word,
        *(word.removeprefix(prefix) for prefix in _PREFIXES if len(word) > len(prefix) + 3),
    }
    stems = set(bases)
    for base in bases:
        for suffix in _SUFFIXES:
            stem = base.removesuffix(suffix)
            if stem == base or len(stem) < _SHORTEST_STEM - 1:
                continue
            stems.add(stem)
            if suffix[0] in "aeiouy":
                stems.add(stem + "e")  # hoping
            if suffix[0] in "aeiouy" and stem[-1] == stem[-2]:
                stems.add(stem[:-1])  # hopping
            if suffix.startswith("ie") or stem.endswith("i"):
                stems.add(stem.removesuffix("i") + "y")  # tries, happiness
    return {stem for stem in stems if len(stem) >= _SHORTEST_STEM} - _GRAMMAR_WORDS


def gives_away(word: str, text: str) -> bool:
    """Whether `text` holds `word` or a word of its family, such as "baking" for baker."""
    stems, start = _stems(word), word[:_TELLING_LENGTH]
    return any(
        other == word
        or not stems.isdisjoint(_stems(other))
        or (len(word) >= _TELLING_LENGTH and (word in other or other.startswith(start)))
        for other in re.findall("[a-z]+", text.lower())
    )
