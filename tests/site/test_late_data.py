"""The tables that the early part goes without are private to the functions named as readers."""

from collections import defaultdict

import pytest

from arcadesite.pyodide import wasm
from arcadesite.pyodide.late_data import TABLES, early_memory, late_memory
from arcadesite.pyodide.parts import WASM

UNICODE_LIMITS = {0x100000, 0x100001, 0x10FFFF, 0x110000}


@pytest.fixture(scope="module")
def module():
    return wasm.Module(WASM.read_bytes())


@pytest.fixture(scope="module")
def users(module):
    """For each number in the code, the functions that have it."""
    found = defaultdict(set)
    for function, body in module.bodies.items():
        for kind, number in wasm.operands(body):
            if kind == "number":
                found[number].add(function)
    return found


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_only_its_readers_can_name_a_table(module, users, table):
    readers = set(table.readers)
    used = {n for n, functions in users.items() if n in table.addresses and functions & readers}
    assert table.addresses.start in used
    assert {hex(n) for n in used - UNICODE_LIMITS if users[n] - readers} == set()
    exported = [value for _, value in module.globals.values() if value in table.addresses]
    assert all(users[address] <= readers for address in exported)


def test_the_late_part_brings_all_that_was_held_back(module):
    with_every_reader = early_memory(module, module.bodies.keys())
    early, late = early_memory(module, set()), late_memory(module)
    assert early != with_every_reader
    assert int.from_bytes(early) | int.from_bytes(late) == int.from_bytes(with_every_reader)
