"""The addresses that open a game."""

import re
from typing import NamedTuple

from wordarcade.core.settings import Setting
from wordarcade.core.setup import Kind, Setup, parse_number
from wordarcade.errors import RefusedError
from wordarcade.games import GAMES, KINDS
from wordarcade.records.packing import trim_packed
from wordarcade.records.pasted import mend_link
from wordarcade.records.record import Record, parse_code
from wordarcade.records.word_list import pack_list, unpack_link

_LINK = re.compile(rf"#/(?:(daily|challenge)/)?({'|'.join(KINDS)})(?:/(.*))?", re.DOTALL | re.I)
STORED = "#/game/"
LISTED = "#/list/"
_LIKE_A_RULE = re.compile(r"[a-z]{5,20}=\d")
"""Trackers that have no underscore are shorter (`s=2`), or carry more than a digit."""


class Numbered(NamedTuple):
    kind: Kind
    number: int
    setup: Setup | None
    """Present when the link carries settings."""


class Daily(NamedTuple):
    kind: Kind
    day: str


class Challenged(NamedTuple):
    packed: str


class Listed(NamedTuple):
    setup: Setup


class Stored(NamedTuple):
    ref: str


def parse_link(link: str) -> Numbered | Daily | Challenged | Listed | Stored:
    link, _, query = mend_link(link).partition("?")
    if link.startswith(LISTED):
        return Listed(_parse_listed(link.removeprefix(LISTED)))
    if link.startswith(STORED):
        return Stored(link.removeprefix(STORED))
    match = _LINK.fullmatch(link)
    if not match:
        raise RefusedError("This link is cut off, or leads to no game.")
    kind, rest = match[2].lower(), match[3] or ""
    if match[1] == "challenge":
        return Challenged(rest)
    if match[1] == "daily":
        return Daily(kind, rest)
    number = parse_number(rest)
    return Numbered(kind, number, _parse_query(kind, number, query))


def _parse_listed(rest: str) -> Setup:
    code, _, packed = rest.partition("/")
    # Words that a chat app has run on to the link must not make it a different game. Nor must
    # a later zlib that packs differently.
    afresh = pack_list(unpack_link(packed))
    return parse_code(
        code, afresh if packed.startswith(afresh[:-1]) else trim_packed(packed, "word list")
    )


def is_surely_ours(link: str) -> bool:
    """Whether it names one of our games or holds packed text."""
    return bool(_LINK.match(link) or re.search(r"/\d-[\w-]{20}", link))


def _rules_in_links(kind: Kind) -> dict[str, Setting]:
    return {rule.in_links or rule.name: rule for rule in GAMES[kind].settings.rules}


def _parse_query(kind: Kind, number: int, query: str) -> Setup | None:
    """Refuses what it can't follow, since ignoring a rule would deal another game."""
    rules = {name.lower(): rule for name, rule in _rules_in_links(kind).items()}
    pairs, given = query.lower().split("&"), {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        if (rule := rules.get(name)) and value:
            if value not in map(str, rule.digits):
                lowest, highest = min(rule.digits), max(rule.digits)
                raise RefusedError(f"In this link, “{name}” must be from {lowest} to {highest}.")
            given[rule.name] = int(value)
        elif rules and _LIKE_A_RULE.fullmatch(pair):
            raise RefusedError(
                f"This link sets “{name}”, which is misspelled or needs a newer version."
            )
    left_out = [name for name, rule in rules.items() if rule.name not in given]
    if query and any(name.startswith(pair.rstrip("=")) for name in left_out for pair in pairs):
        raise RefusedError("This link is cut off in its options. Ask for it again.")
    return GAMES[kind].setup(number, given) if given else None


def numbered_link(setup: Setup, with_settings: bool) -> str:
    link = f"#/{setup.kind}/{setup.number}"
    values = GAMES[setup.kind].settings.decode(setup.digits)
    rules = _rules_in_links(setup.kind)
    # With no rule named at all, the link would take the options of whoever opens it.
    named = [name for name, rule in rules.items() if values[rule.name] != rule.default]
    pairs = [f"{name}={values[rules[name].name]}" for name in named or list(rules)[:1]]
    return f"{link}?{'&'.join(pairs)}" if pairs and with_settings else link


def list_link(setup: Setup) -> str:
    return f"{LISTED}{setup._replace(word_list='').code}/{setup.word_list}"


def daily_link(kind: Kind, day: str) -> str:
    """With no `day`, it opens the daily of the day on which it is followed."""
    return f"#/daily/{kind}/{day}".removesuffix("/")


def challenge_link(kind: Kind, packed: str) -> str:
    return f"#/challenge/{kind}/{packed}"


def stored_link(record: Record) -> str:
    return STORED + record.ref


def link_for_others(record: Record) -> str:
    """Played by its number, a daily would use up the friend's attempt without counting as one."""
    if record.setup.word_list:
        return list_link(record.setup)
    if record.daily:
        return daily_link(record.setup.kind, record.daily)
    return numbered_link(record.setup, with_settings=True)
