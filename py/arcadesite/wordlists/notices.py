"""The licence notices that must travel with the lists."""

import gzip
import re
from pathlib import Path

from arcadesite.wordlists.sources import CUSS, LEMMINFLECT, SCOWL_README, WORDNET

_NAUGHTY_WORDS_CREDIT = """\
The blocklist is adapted from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words
(npm: naughty-words 1.2.0), (c) 2012-2020 Shutterstock, Inc.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words

Words were added and removed. The original is offered as is, without warranties, under the
Creative Commons Attribution 4.0 International License:
https://creativecommons.org/licenses/by/4.0/
"""


def notices(cache: Path) -> dict[str, str]:
    return {
        "scowl": gzip.decompress(SCOWL_README.read_bytes()).decode(),
        "wordnet": _wordnet_licence(),
        "lemminflect": LEMMINFLECT.read("lemminflect-0.2.3.dist-info/LICENSE", cache).decode(),
        "cuss": CUSS.read("package/license", cache).decode(),
        "naughty-words": _NAUGHTY_WORDS_CREDIT,
    }


def _wordnet_licence() -> str:
    """Each database file opens with the licence, on indented and numbered lines."""
    database = (WORDNET / "data.adv").read_text(encoding="utf-8")
    return "".join(f"{line.strip()}\n" for line in re.findall(r"^  \d+(.*)$", database, re.M))
