"""Splits Pyodide's .wasm into an early part, which a game needs, and a late part.

Every function keeps its number in both, so no instruction has to be rewritten. In the early part,
a late function is a stub, which has the worker load the late part and then calls into it. The
late part has all of the code, on the early part's memory, so it is the same for every profile.
"""

from collections.abc import Callable, Mapping, Set

from arcadesite.pyodide.late_data import late_memory
from arcadesite.pyodide.wasm import (
    Export,
    Kind,
    Module,
    Op,
    Section,
    assemble,
    constant,
    data_section,
    first_instruction,
    operands,
    sized,
    unsigned,
    vector,
)

LOAD_LATE_PART = "pyodide_js_init"
"""An import that Pyodide's code never calls, which python.ts replaces. Adding one would renumber
every function."""

_FUNCTION_TABLE = b"\x70\0"
_OTHER_TABLE = b"\x6f\0"
_TABLES = (_FUNCTION_TABLE, _OTHER_TABLE, _OTHER_TABLE, _FUNCTION_TABLE)
"""Pyodide's three, then ours, in which the late part lists its functions by number."""
_LATE_TABLE = 3
_SMALL_FUNCTION = 400
_EVERYDAY_MODULES = ("_collections", "_functools", "_operator", "_sre", "itertools")
_NEVER_CALLED = bytes([0, Op.UNREACHABLE, Op.END])


def recording_part(module: Module, is_used: Callable[[str], bool]) -> bytes:
    """All of the code. Function N, when it runs, sets byte N of the idle end of the stack."""
    first = module.address("__stack_low")

    def record(number: int, body: bytes) -> bytes:
        mark = constant(first + number) + constant(1) + bytes([Op.STORE_BYTE, 0, 0])
        start = first_instruction(body)
        return body[:start] + mark + body[start:]

    bodies = {number: record(number, body) for number, body in module.bodies.items()}
    return _starting_part(module, bodies, _exports(module, is_used))


def with_margin(module: Module, ran: Set[int]) -> set[int]:
    """What ran, and what an unrehearsed path is most likely to need. That adds a twentieth."""
    early = {n for n in _callees(module, ran) if len(module.bodies.get(n, b"")) < _SMALL_FUNCTION}
    # A module's functions come after its PyInit and before the next module's.
    starts = sorted(e.number for name, e in module.exports.items() if name.startswith("PyInit_"))
    for name in _EVERYDAY_MODULES:
        start = module.exports[f"PyInit_{name}"].number
        if start in ran:
            early.update(range(start, starts[starts.index(start) + 1]))
    return (early | ran) & module.bodies.keys()


def _callees(module: Module, functions: Set[int]) -> set[int]:
    bodies = [module.bodies[number] for number in functions]
    return {number for body in bodies for kind, number in operands(body) if kind == "function"}


def early_part(module: Module, early: Set[int], is_used: Callable[[str], bool]) -> bytes:
    """The `early` functions, and the exports whose names JavaScript uses. It has no data."""
    exports = _exports(module, is_used)
    callable_ = {
        *module.pointers.values(),
        *(export.number for export in exports.values() if export.kind is Kind.FUNCTION),
        *_callees(module, early),
    }
    load = bytes([Op.CALL]) + unsigned(module.imports[Kind.FUNCTION].index(LOAD_LATE_PART))

    def stub(number: int) -> bytes:
        parameters, _ = module.signatures[module.types[number]]
        passed = b"".join(bytes([Op.LOCAL_GET]) + unsigned(n) for n in range(len(parameters)))
        call = bytes([Op.CALL_INDIRECT]) + unsigned(module.types[number]) + unsigned(_LATE_TABLE)
        return b"\0" + load + passed + constant(number) + call + bytes([Op.END])

    bodies = {
        number: body if number in early else stub(number) if number in callable_ else _NEVER_CALLED
        for number, body in module.bodies.items()
    }
    return _starting_part(module, bodies, exports)


def late_part(module: Module) -> bytes:
    """Instantiating it, with the early part's exports as "early", fills in what that lacks."""
    sections = dict(module.sections)
    for section in (Section.TABLE, Section.MEMORY, Section.TAG, Section.EXPORT):
        del sections[section]
    imports = [
        sized(b"early") + sized(_shared_name(export).encode()) + bytes([export.kind]) + description
        for export, description in _shared(module).items()
    ]
    sections[Section.IMPORT] = _extended(module, Section.IMPORT, imports)
    sections[Section.GLOBAL] = vector(
        b"\x7f\0" + constant(value) + bytes([Op.END])
        for mutable, value in module.globals.values()
        if not mutable
    )
    start = constant(min(module.bodies)) + bytes([Op.END])
    listed = vector(map(unsigned, module.bodies))
    sections[Section.ELEMENT] = vector([bytes([2, _LATE_TABLE]) + start + b"\0" + listed])
    sections[Section.DATA] = data_section(late_memory(module))
    return assemble(sections)


def _starting_part(
    module: Module, bodies: Mapping[int, bytes], exports: dict[str, Export]
) -> bytes:
    sections = dict(module.sections)
    del sections[Section.DATA]
    late_table = _FUNCTION_TABLE + unsigned(max(bodies) + 1)
    sections[Section.TABLE] = _extended(module, Section.TABLE, [late_table])
    sections[Section.EXPORT] = vector(
        sized(name.encode()) + bytes([kind]) + unsigned(number)
        for name, (kind, number) in exports.items()
    )
    sections[Section.CODE] = vector(map(sized, bodies.values()))
    return assemble(sections)


def _exports(module: Module, is_used: Callable[[str], bool]) -> dict[str, Export]:
    used = {name: export for name, export in module.exports.items() if is_used(name)}
    return used | {_shared_name(export): export for export in _shared(module)}


def _shared(module: Module) -> dict[Export, bytes]:
    """All state that code can change, with how an import describes each piece."""
    tags = module.reader(Section.TAG)
    variables = [number for number, variable in module.globals.items() if variable.mutable]
    # Only globals that come first can become imports and keep their numbers.
    if variables != list(module.globals)[: len(variables)]:
        raise ValueError("A constant global comes before a mutable one.")
    return {
        Export(Kind.MEMORY, 0): b"\0\0",
        **{Export(Kind.TABLE, number): table + b"\0" for number, table in enumerate(_TABLES)},
        **{Export(Kind.TAG, n): tags.take(1) + unsigned(tags.number()) for n in tags.each()},
        **{Export(Kind.GLOBAL, number): b"\x7f\1" for number in variables},
    }


def _shared_name(export: Export) -> str:
    return f"{export.kind.name.lower()} {export.number}"


def _extended(module: Module, section: Section, items: list[bytes]) -> bytes:
    reader = module.reader(section)
    return unsigned(reader.number() + len(items)) + reader.rest() + b"".join(items)
