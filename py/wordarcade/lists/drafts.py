"""A list as its writer keeps it: the text as it was typed, and the link that it makes."""

import json
from typing import NamedTuple, TypedDict

from wordarcade.core.setup import Kind
from wordarcade.errors import DamagedError, NewerError
from wordarcade.games import LIST_GAMES, USUAL_LIST_KIND
from wordarcade.records.kept import KeptKind
from wordarcade.records.links import LISTED
from wordarcade.records.record import Record
from wordarcade.records.shallow_json import parse_shallow

FORMAT = 1
LIST = "list:"


class Draft(TypedDict):
    name: str
    text: str
    paired: bool | None
    """Whether a second column of single words holds clues. None until the writer has said."""
    kind: Kind
    rules: dict[str, int]


class KeptList(NamedTuple):
    id: str
    updated: int
    title: str
    words: int
    link: str
    draft: Draft


def draft_of(record: Record | None) -> Draft:
    """The list that a game was played on, or else an empty one."""
    rules = {rule.name: int(rule.default) for spec in LIST_GAMES.values() for rule in spec.settings}
    if record is None or record.word_list is None:
        return {"name": "", "text": "", "paired": None, "kind": USUAL_LIST_KIND, "rules": rules}
    name, entries = record.word_list
    lines = (f"{entry.spelling}\t{entry.clue}".rstrip() for entry in entries)
    rules |= record.spec.settings.decode(record.setup.digits)
    text = "\n".join(lines)
    return {"name": name, "text": text, "paired": True, "kind": record.setup.kind, "rules": rules}


def encode_kept(kept: KeptList) -> str:
    _, updated, title, words, link, draft = kept
    fields = {"format": FORMAT, "updated": updated, "title": title, "words": words, "link": link}
    return json.dumps({**fields, **draft}, separators=(",", ":"))


def read_kept(key: str, stored: str) -> KeptList:
    try:
        fields = parse_shallow(stored)
    except ValueError:
        fields = None
    match fields:
        case {"format": int(version)} if version > FORMAT:
            raise NewerError
        case {
            "updated": int(updated),
            "title": str(title),
            "words": int(words),
            "link": str(link),
            "name": str(name),
            "text": str(text),
            "paired": (None | bool()) as paired,
            "kind": str(kind),
            "rules": dict(rules),
        } if kind in LIST_GAMES and _are_allowed(rules) and link[: len(LISTED)] in ("", LISTED):
            draft = Draft(name=name, text=text, paired=paired, kind=kind, rules=rules)
            return KeptList(key.removeprefix(LIST), updated, title, words, link, draft)
    raise DamagedError("a word list can't be read")


def _are_allowed(rules: dict[str, object]) -> bool:
    return all(
        rule.allows(rules.get(rule.name, rule.default))
        for spec in LIST_GAMES.values()
        for rule in spec.settings
    )


def _later(ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda stored: read_kept("", stored).updated)


KEPT_LISTS = KeptKind(LIST, "word list", read_kept, _later)
