"""Finds the links to results in a chat or a mail thread, however it has wrapped or escaped them.

Unlike `records/pasted.py`, it need not tell where a link ends, because unpacking does. It can
therefore join a link across any gap, which would spoil an address such as `#/daily/…`.
"""

import re
from typing import NamedTuple

from wordarcade.errors import RefusedError
from wordarcade.games import KINDS
from wordarcade.records.packing import PACKED_LIMIT
from wordarcade.records.pasted import PASTE_LIMIT
from wordarcade.records.user_text import clean_text

MOST_RESULTS = 1000
_CONTEXT = 60

_ESCAPE = re.compile(r"%(?:25)?(2[3DF]|5F)|&#x0*(2[3DF]|5F);|&#0*(35|45|47|95);", re.IGNORECASE)
_FILLER = r"\s>|\\\0\xad\u200b-\u200f\u2060\ufeff"
"""Line breaks, the marks of quoting, the backslashes of Markdown and JSON, and the invisible."""
_MARKUP = re.compile(r"=\r?\n|&(?:amp;)?(?:gt|nbsp|shy);|</?(?:wbr|br|div|p) ?/?>")
_GAP = f"[{_FILLER}]*+"
_GAPS = re.compile(f"[{_FILLER}]+")
_HEADS = ("/result/", *(f"/challenge/{kind}/" for kind in KINDS))
_HEAD = re.compile("#" + _GAP + "(?:" + "|".join(_GAP.join(head) for head in _HEADS) + ")")
_BODY = re.compile(f"[A-Za-z0-9_{_FILLER}-]{{0,{PACKED_LIMIT}}}")


class Found(NamedTuple):
    link: str
    """May run on into the words that follow it, which unpacking ignores."""
    after: str
    """The words before it, by which a person can find it again."""


def _unescape(match: re.Match[str]) -> str:
    return chr(int(match[3]) if match[3] else int(match[1] or match[2], 16))


def _words_before(text: str, start: int) -> str:
    """Stops short of the link's own site, and of any link before it."""
    words = text[max(0, start - 4 * _CONTEXT) : start].split()[:-1]
    plain = " ".join(word for word in words if len(word) < 30 and word.strip(">"))
    return clean_text(plain[-_CONTEXT:], _CONTEXT)


def find_result_links(text: str) -> list[Found]:
    if len(text) > PASTE_LIMIT:
        raise RefusedError(f"That is over {PASTE_LIMIT // 10**6} MB. Add it a part at a time.")
    text = _ESCAPE.sub(_unescape, _MARKUP.sub("\u200b", text))
    found: list[Found] = []
    for head in _HEAD.finditer(text):
        if len(found) == MOST_RESULTS:
            raise RefusedError(
                f"That holds over {MOST_RESULTS:,} results. Add it a part at a time."
            )
        body = _BODY.match(text, head.end())
        link = _GAPS.sub("", head[0] + (body[0] if body else ""))
        found.append(Found(link, _words_before(text, head.start())))
    return found
