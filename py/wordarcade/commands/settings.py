"""Commands behind the Settings and Options forms."""

from typing import NamedTuple, TypedDict

from wordarcade.core.settings import Setting, SettingsTable, Value
from wordarcade.core.setup import Kind
from wordarcade.games import GAMES
from wordarcade.records.options import GENERAL, SAVING, clean_name
from wordarcade.session.session import Session
from wordarcade.words.dictionary import DICTIONARY


class Choice(NamedTuple):
    value: Value
    label: str
    example: str


class Field(TypedDict):
    name: str
    label: str
    choices: list[Choice]
    ends: tuple[str, ...]
    note: str
    needs: str
    prominent: bool


class FieldGroup(TypedDict):
    title: str
    kind: Kind | None
    """The game whose own settings these are."""
    fields: list[Field]


class OptionsForm(TypedDict):
    groups: list[FieldGroup]
    beginsThisGame: dict[str, Value]
    """The change, if one is needed, that makes Begin start the game that was asked for."""


def field_of(setting: Setting) -> Field:
    return {
        "name": setting.name,
        "label": setting.label,
        "choices": [
            Choice(value, label, setting.example(DICTIONARY, value) if setting.example else "")
            for value, label in setting.choices.items()
        ],
        "ends": setting.ends,
        "note": setting.note,
        "needs": setting.needs,
        "prominent": setting.prominent,
    }


def _group(table: SettingsTable, kind: Kind | None = None) -> FieldGroup:
    return {"title": table.title, "kind": kind, "fields": list(map(field_of, table))}


async def settings_form(session: Session) -> list[FieldGroup]:
    await session.load_options()
    return list(map(_group, GENERAL))


async def options_form(session: Session, kind: Kind) -> OptionsForm:
    """The settings of a game, and of the others in its family."""
    await session.load_options()
    family = GAMES[kind].family
    groups = [_group(GAMES[each].settings, each) for each in (family.kinds if family else [kind])]
    if not family:
        return {"groups": [*groups, _group(SAVING)], "beginsThisGame": {}}
    return {
        "groups": [*groups, _group(family.settings), _group(SAVING)],
        "beginsThisGame": {} if kind in family.chosen(session.options) else {family.choice: kind},
    }


async def choose(session: Session, changes: dict[str, object]) -> None:
    if isinstance(name := changes.get("name"), str):
        changes["name"] = clean_name(name)
    await session.choose(changes)
