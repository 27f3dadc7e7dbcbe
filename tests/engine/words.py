"""Gives the engine its word data on the host, as the worker does in the browser."""

from functools import cache
from pathlib import Path

from arcadesite.packing import pack_resources
from wordarcade import resources

WORDLISTS = Path(__file__).parents[2] / "wordlists"


@cache
def provide_words():
    for name, data in pack_resources(WORDLISTS).items():
        resources.provide(name, data)
