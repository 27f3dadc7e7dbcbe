"""Text packed for a link: a format number, a hyphen, a zlib stream in base64, and a closing `0`.

The `0` keeps a link from ending in punctuation, which chat apps would leave out.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from wordarcade.errors import NewerError, RefusedError

FORMAT = 2
PACKED_LIMIT = 64 * 1024
UNPACKED_LIMIT = 1024 * 1024

_RUN = 100
"""Digits between hyphens. Some chat apps cut a link at about 300 without one."""
_PACKED = re.compile(r"(\d{1,4})-[\w-]*", re.ASCII)


def pack(text: str, unlike: str = "") -> str:
    """`unlike` follows `text`. It is made of other characters, so it gets a code of its own."""
    # Only without `unlike` must the bytes never change: a word list is known by their checksum.
    deflater = zlib.compressobj(9, strategy=zlib.Z_FILTERED if unlike else zlib.Z_DEFAULT_STRATEGY)
    stream = deflater.compress(text.encode())
    if unlike:
        stream += deflater.flush(zlib.Z_BLOCK) + deflater.compress(unlike.encode())
    digits = urlsafe_b64encode(stream + deflater.flush()).decode().rstrip("=") + "0"
    runs = (digits[start : start + _RUN] for start in range(0, len(digits), _RUN))
    return f"{FORMAT}-{'-'.join(runs)}"


def trim_packed(text: str, noun: str) -> str:
    """The packed part alone, without whatever a chat app left on its end.

    Refusals name the link by `noun`: "This challenge link is cut off."
    """
    if len(text) > PACKED_LIMIT:
        raise RefusedError(f"This {noun} link is over 64 KB, which no real one is.")
    match = _PACKED.match(text)
    if not match:
        raise _cut_off(noun) if len(text) < 3 else _altered(noun)
    if int(match[1]) > FORMAT:
        raise newer_link(noun)
    return match[0].rstrip("-_")


def unpack(text: str, noun: str) -> str:
    version, _, digits = trim_packed(text, noun).partition("-")
    if version != "1":
        # Where the hyphens stop, the link has ended, and other words have run on from it.
        joints = digits[_RUN :: _RUN + 1]
        starts = range(0, (_RUN + 1) * (len(joints) - len(joints.lstrip("-")) + 1), _RUN + 1)
        digits = "".join(digits[start : start + _RUN] for start in starts)
    inflater = zlib.decompressobj()
    try:
        # Zeros complete the last group of digits; zlib ignores what follows its stream.
        stream = urlsafe_b64decode(digits + "A" * (-len(digits) % 4))
        # The digits that a cut left incomplete would read as damage, so they are dropped.
        data = inflater.decompress(stream[: len(digits) * 3 // 4], UNPACKED_LIMIT + 1)
    except zlib.error as error:
        raise _altered(noun) from error
    if len(data) > UNPACKED_LIMIT:
        raise RefusedError(f"This {noun} link unpacks to over 1 MB, which no real one does.")
    if not inflater.eof:
        raise _cut_off(noun)
    return data.decode(errors="replace")


def newer_link(noun: str) -> NewerError:
    return NewerError(f"This {noun} comes from a newer version. Go online and reload to update.")


def _cut_off(noun: str) -> RefusedError:
    return RefusedError(f"This {noun} link is cut off. Ask for it again, and copy all of it.")


def _altered(noun: str) -> RefusedError:
    return RefusedError(f"This {noun} link fails its checksum: it was altered. Ask for it again.")
