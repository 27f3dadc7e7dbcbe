"""Reading and writing as much of WebAssembly's binary format as the split needs."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

HEADER = b"\0asm\1\0\0\0"


class Section(IntEnum):
    """In the order that a module must have them."""

    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    ELEMENT = 9
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Op(IntEnum):
    UNREACHABLE = 0x00
    END = 0x0B
    BRANCH_TABLE = 0x0E
    CALL = 0x10
    CALL_INDIRECT = 0x11
    LOCAL_GET = 0x20
    STORE_BYTE = 0x3A
    CONST = 0x41


class Export(NamedTuple):
    kind: Kind
    number: int


class Global(NamedTuple):
    mutable: bool
    value: int


def unsigned(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + unsigned(number >> 7)


def constant(number: int) -> bytes:
    """An `i32.const` that isn't negative. Its operand is signed, so bit 6 must end up clear."""
    digits = unsigned(number)
    if digits[-1] & 64:
        digits = digits[:-1] + bytes([digits[-1] | 128, 0])
    return bytes([Op.CONST]) + digits


def sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return unsigned(len(listed)) + b"".join(listed)


def assemble(sections: Mapping[Section, bytes]) -> bytes:
    return HEADER + b"".join(bytes([s]) + sized(sections[s]) for s in Section if s in sections)


class Reader:
    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data, self.position = data, position

    def take(self, count: int) -> bytes:
        self.position += count
        return self.data[self.position - count : self.position]

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.position]
            self.position += 1
            value |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                return value

    def sized(self) -> bytes:
        return self.take(self.number())

    def each(self) -> range:
        return range(self.number())

    def constant(self) -> int:
        """An initial value, which here is always one `i32.const`."""
        start, value, end = self.take(1), self.number(), self.take(1)
        if start + end != bytes([Op.CONST, Op.END]):
            raise ValueError("An initial value is not a plain number.")
        return value

    def rest(self) -> bytes:
        return self.data[self.position :]


class Module:
    """Functions and globals are numbered with the imported ones first."""

    def __init__(self, binary: bytes) -> None:
        reader = Reader(binary, len(HEADER))
        self.sections: dict[Section, bytes] = {}
        while reader.position < len(binary):
            number, content = reader.number(), reader.sized()
            # Custom sections and the count of data segments aren't needed to run it.
            if number not in (0, 12):
                self.sections[Section(number)] = content

    def reader(self, section: Section) -> Reader:
        return Reader(self.sections[section])

    @cached_property
    def imports(self) -> dict[Kind, list[str]]:
        found: dict[Kind, list[str]] = {Kind.FUNCTION: [], Kind.GLOBAL: []}
        reader = self.reader(Section.IMPORT)
        for _ in reader.each():
            _, name, kind = reader.sized(), reader.sized().decode(), Kind(reader.number())
            found[kind].append(name)
            reader.number() if kind is Kind.FUNCTION else reader.take(2)
        return found

    @cached_property
    def exports(self) -> dict[str, Export]:
        reader = self.reader(Section.EXPORT)
        return {
            reader.sized().decode(): Export(Kind(reader.number()), reader.number())
            for _ in reader.each()
        }

    @cached_property
    def globals(self) -> dict[int, Global]:
        reader, first = self.reader(Section.GLOBAL), len(self.imports[Kind.GLOBAL])
        return {
            first + index: Global(reader.take(2) == b"\x7f\1", reader.constant())
            for index in reader.each()
        }

    def address(self, name: str) -> int:
        """Where an exported C variable is."""
        return self.globals[self.exports[name].number].value

    @cached_property
    def bodies(self) -> dict[int, bytes]:
        reader, first = self.reader(Section.CODE), len(self.imports[Kind.FUNCTION])
        return {first + index: reader.sized() for index in reader.each()}

    @cached_property
    def types(self) -> dict[int, int]:
        """The number of each function's type."""
        reader, first = self.reader(Section.FUNCTION), len(self.imports[Kind.FUNCTION])
        return {first + index: reader.number() for index in reader.each()}

    @cached_property
    def signatures(self) -> list[tuple[bytes, bytes]]:
        """Each type's parameters and results, a byte for each."""
        reader = self.reader(Section.TYPE)
        return [(reader.take(1), reader.sized(), reader.sized())[1:] for _ in reader.each()]

    @cached_property
    def pointers(self) -> dict[int, int]:
        """The function that each C function pointer stands for."""
        reader = self.reader(Section.ELEMENT)
        if reader.take(2) != b"\1\0":
            raise ValueError("Function pointers are not in one plain segment.")
        first = reader.constant()
        return {first + index: reader.number() for index in reader.each()}

    @cached_property
    def memory(self) -> bytes:
        """The static data, from address 0."""
        image, reader = bytearray(), self.reader(Section.DATA)
        for _ in reader.each():
            _, address, content = reader.number(), reader.constant(), reader.sized()
            image += bytes(address - len(image)) + content
        return bytes(image)


def data_section(memory: bytes | bytearray) -> bytes:
    """Memory starts as zeros, so long runs of them are left out."""
    return vector(
        b"\0" + constant(run.start()) + bytes([Op.END]) + sized(run.group())
        for run in re.finditer(rb"[^\0]+(?:\0{1,1024}[^\0]+)*", memory)
    )


def first_instruction(body: bytes) -> int:
    """Where a function's code starts, after its local variables."""
    reader = Reader(body)
    for _ in reader.each():
        reader.number(), reader.take(1)
    return reader.position


_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
_INSTRUCTION = re.compile(
    # Instructions that name no function and no address are passed over.
    rb"(?:[\x00\x01\x05\x0a\x0b\x0f\x19-\x1b\x45-\xc4\xd1]|\xfc[\x00-\x07]"
    rb"|(?:[\x02-\x04\x06-\x09\x0c\x0d\x18\x20-\x26\x3f\x40\xd0]|\x1c\x01|\xfc[\x0b\x0f-\x11])#"
    rb"|(?:[\x11\x13]|\xfc[\x0a\x0e])##|\x43.{4}|\x44.{8})*+"
    rb"(?:[\x10\x12\xd2](?P<function>#)|(?:[\x41\x42]|[\x28-\x3e]#)(?P<number>#)"
    rb"|(?P<branches>\x0e)|(?P<end>\Z))".replace(b"#", _NUMBER),
    re.DOTALL,
)


def operands(body: bytes) -> Iterator[tuple[str, int]]:
    """Each "function" that a body names, and each "number": a constant, or a memory offset."""
    reader = Reader(body, first_instruction(body))
    while found := _INSTRUCTION.match(body, reader.position):
        kind = found.lastgroup or "end"
        if kind == "end":
            return
        if kind == "branches":
            reader.position = found.end()
            for _ in range(reader.number() + 1):
                reader.number()
        else:
            reader.position = found.start(kind)
            yield kind, reader.number()
    raise ValueError(f"Unknown instruction after {body[reader.position :][:40].hex(' ')}")
