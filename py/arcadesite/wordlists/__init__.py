"""Generates wordlists/ from SCOWL, WordNet and the curated lists. See docs/word-lists.md."""

from itertools import groupby
from pathlib import Path

from arcadesite.wordlists import files
from arcadesite.wordlists.blocklist import blocked_forms, ready_made
from arcadesite.wordlists.commonness import common_words
from arcadesite.wordlists.glossary import Glossary
from arcadesite.wordlists.inflections import Inflections, read_lemma_table
from arcadesite.wordlists.levels import letter_weights, level_candidates
from arcadesite.wordlists.notices import notices
from arcadesite.wordlists.sources import require_debian_packages
from arcadesite.wordlists.vocabulary import accepted_words, american_spellings, familiar_words
from arcadesite.wordlists.wordnet import WordNet
from arcadesite.wordlists.written import read_written


def generate(root: Path) -> None:
    """Bring `root/wordlists` up to date. Existing level files and weights are left as they are."""
    require_debian_packages()
    out = root / "wordlists"
    cache = root / ".build" / "word-sources"

    def curated(name: str) -> set[str]:
        return files.read_word_set(out / "curated" / f"{name}.txt")

    wordnet = WordNet()
    words = accepted_words(wordnet) | curated("add")
    accepted = files.write_growing(out / "accepted.txt", words, removed=curated("remove"))
    files.write_frozen(out / "letter-weights.txt", letter_weights(accepted))

    inflections = Inflections(read_lemma_table(cache), wordnet, accepted)
    block = ready_made(cache) | curated("block")
    blocked = blocked_forms(accepted, block, curated("allow"), inflections)
    files.write_sorted(out / "blocklist.txt", blocked)

    glossary = Glossary(wordnet, inflections, blocked, read_written(out), american_spellings())
    for letter, lines in groupby(sorted(glossary.lines(sorted(accepted))), lambda line: line[0]):
        files.write_sorted(out / "definitions" / f"{letter}.txt", lines)

    # A player who is told of a word must be able to look it up.
    familiar = (familiar_words() & accepted) - curated("drop-from-familiar")
    files.write_sorted(out / "familiar.txt", filter(glossary.chosen_senses, familiar))

    dropped = blocked | curated("drop-from-levels")
    kept = curated("keep-in-levels")
    for number, candidates in enumerate(level_candidates(glossary), 1):
        level = {w for w in candidates - dropped if w in kept or not inflections.is_regular(w)}
        files.write_frozen(out / f"level-{number}.txt", level)

    for number, common in enumerate(common_words(wordnet, inflections), 1):
        listed = (f"{word}\n" for word in common if word not in blocked)
        files.write_text(out / f"common-{number}.txt", "".join(listed))

    for name, text in notices(cache).items():
        files.write_text(out / "notices" / f"{name}.txt", text)
