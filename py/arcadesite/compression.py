"""How data is compressed for players."""

import lzma


def compress(data: bytes) -> bytes:
    """As xz, which is a fifth smaller than the gzip that hosts offer."""
    # The worker sets aside a whole dictionary for each file, so it is no larger than it must be.
    lzma2 = {"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 21, "pb": 0}
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[lzma2])
