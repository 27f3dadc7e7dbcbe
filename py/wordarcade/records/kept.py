"""The kinds of stored entry that backups hold, and how two copies of one entry combine."""

from collections.abc import Callable
from typing import NamedTuple

from wordarcade.records.options import decode_choices, encode_choices
from wordarcade.records.record import decode_record
from wordarcade.records.store import DAMAGED, GAME, OPTIONS, SAVE, TRIED, read_record


class KeptKind(NamedTuple):
    prefix: str
    noun: str = ""
    """What a restore counts these as: "Added 2 word lists." Empty to leave them out."""
    read: Callable[[str, str], object] = lambda _key, text: text
    """Decodes a key's text, or raises DamagedError or NewerError."""
    merge: Callable[[str, str], str] = lambda ours, _theirs: ours
    """Combines this browser's text with the backup's. They differ, and both are intact."""


def _merge_options(ours: str, theirs: str) -> str:
    own, chosen = decode_choices(ours), decode_choices(theirs)
    return ours if chosen.keys() <= own.keys() else encode_choices(chosen | own)


def _merge_finished(ours: str, theirs: str) -> str:
    held = decode_record(ours)
    return theirs if held.moves is None and decode_record(theirs).without_replay() == held else ours


def _merge_unfinished(ours: str, theirs: str) -> str:
    held, offered = decode_record(ours), decode_record(theirs)
    continues = (offered.moves or "").startswith(held.moves or "")
    # Not by date: merely opening a save renews that, and devices' clocks differ.
    further = offered.moves != held.moves or offered.time > held.time
    return theirs if continues and further else ours


BASIC_KINDS = (
    KeptKind(GAME, read=read_record, merge=_merge_finished),
    KeptKind(SAVE, read=read_record, merge=_merge_unfinished),
    KeptKind(OPTIONS, read=lambda _key, text: decode_choices(text), merge=_merge_options),
    KeptKind(TRIED),
    KeptKind(DAMAGED),
)
