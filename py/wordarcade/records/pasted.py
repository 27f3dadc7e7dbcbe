"""Our addresses as they arrive: inside a message, or mangled by the app that carried them."""

import re

from wordarcade.errors import RefusedError

PASTE_LIMIT = 5_000_000
"""Characters."""

_ESCAPES = re.compile(r"(?:%(?:25)*[0-9a-f]{2})+", re.IGNORECASE)
_ESCAPE_MARK = re.compile(r"%(?:25)*(?=\w\w)")
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x26;)+", re.IGNORECASE)
_PARTS = re.compile(r"#!?/*([a-z]+)([^?&#]*)([^#]*)", re.IGNORECASE)
_UP_TO_LAST_LETTER = re.compile(r".*[^\W_]&?", re.DOTALL)
_PACKED_PATH = re.compile(r"/\d-[\w-]{8}")
_TRACKER = re.compile(r"[^=]*_[^=]*=")
"""Such as `utm_source=`. No setting has an underscore in its name."""
_SOFT_BREAKS = re.compile(r"[\xad\u200b\u2060]|<wbr/?>")
_NEXT_LINE = r"\r?\n[> ]*+"
_ADDRESS = re.compile(
    r"(?:#|%(?:25)?23)!?(?:/|%(?:25)?2F)[a-z](?:[\w./:?=%;-]++|&#?|,(?=\d{3}))*+"
    # Mail programs wrap a packed link over several lines.
    rf"(?:(?:{_NEXT_LINE}[\w-]{{40,}}+(?![^\s>.,)]))++(?:{_NEXT_LINE}[\w-]*0(?![\w:/-]))?)?",
    re.IGNORECASE | re.ASCII,
)


def find_addresses(text: str) -> list[str]:
    """Every `#/…` address in a text, mended and in order, whichever host it was copied from."""
    if len(text) > PASTE_LIMIT:
        raise RefusedError(f"That text is over {PASTE_LIMIT:,} characters. Paste less at a time.")
    found = _ADDRESS.findall(_SOFT_BREAKS.sub("", text))
    return [mend_link(re.sub(_NEXT_LINE, "", link)) for link in found]


def mend_link(link: str) -> str:
    """Undo escaping, and drop trackers and closing punctuation. A sound address stays as it is."""
    parts = _PARTS.match(_AMPERSAND.sub("&", _ESCAPES.sub(_unescape, link)))
    if not parts:
        return link
    name, path, query = parts.groups()
    if _PACKED_PATH.search(path):
        # A line break or a space has got into a link that was copied out of a mail.
        path = "".join(path.split())
    pieces = [piece for piece in re.split("[?&;]", query) if not _TRACKER.match(piece)]
    query = _without_punctuation("&".join(pieces).lstrip("&"))
    return f"#/{name.lower()}{_without_punctuation(path)}{query and '?'}{query}"


def _unescape(escapes: re.Match[str]) -> str:
    """`%2F`, or `%252F` if it was escaped twice. urllib is too big to ship for this."""
    return bytes.fromhex(_ESCAPE_MARK.sub("", escapes[0])).decode(errors="replace")


def _without_punctuation(text: str) -> str:
    """A closing `&` stays, because it shows that a link was cut."""
    kept = _UP_TO_LAST_LETTER.match(text)
    return kept[0] if kept else ""
