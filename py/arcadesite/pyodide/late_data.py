"""The static data that a first visit can do without.

Missing data reads as zeros and raises no error, so no profile is trusted to say what is unused.
Each table here is private to a few functions. It is held back only while all of those are, and
whatever then calls one of them waits for the late part, which brings the table too.
"""

import struct
from collections.abc import Iterator, Set
from typing import NamedTuple

from arcadesite.pyodide.wasm import Module

MAPPED_WASM = "e14d49ceca9b"
"""How the SHA-256 of the .wasm begins. The numbers below hold for no other."""


class Table(NamedTuple):
    name: str
    addresses: range
    readers: range
    """Function numbers. For a Python module they include its PyInit, the only way in."""


TABLES = (
    Table("the XML and CJK codec modules", range(795_728, 1_391_104), range(6796, 7100)),
    Table("the unicodedata module", range(1_391_136, 2_097_776), range(7100, 7126)),
    Table("unicodedata's character names", range(1_574_000, 2_020_320), range(7111, 7114)),
    Table("the C library's iconv", range(2_823_040, 2_948_640), range(13731, 13741)),
    Table("C++'s float printing", range(3_017_216, 3_126_816), range(15162, 15174)),
)


def early_memory(module: Module, early: Set[int]) -> bytes:
    """The static data that goes with the `early` functions, from address 0."""
    memory = bytearray(module.memory)
    held_back = [table.addresses for table in TABLES if early.isdisjoint(table.readers)]
    for addresses in (*held_back, *_frozen_modules(module)):
        memory[addresses.start : addresses.stop] = bytes(len(addresses))
    return bytes(memory)


def late_memory(module: Module) -> bytes:
    """Every table, from address 0. They are constants, so writing one twice does no harm."""
    memory = bytearray(len(module.memory))
    for table in TABLES:
        place = slice(table.addresses.start, table.addresses.stop)
        memory[place] = module.memory[place]
    return bytes(memory)


def _frozen_modules(module: Module) -> Iterator[range]:
    """Bytecode with docstrings, never imported because python.ts switches frozen modules off."""
    entry = struct.Struct("<4I")
    for name in ("_PyImport_FrozenStdlib", "_PyImport_FrozenTest"):
        [first] = struct.unpack_from("<I", module.memory, module.address(name))
        for address in range(first, len(module.memory), entry.size):
            named, code, size, _ = entry.unpack_from(module.memory, address)
            if not named:
                break
            yield range(code, code + size)
