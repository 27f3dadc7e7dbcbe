"""Uses the engine as a careless player would, so that the build can see what runs.

It plays every game with seeded random keys, and calls every command with arguments that it has
seen in earlier replies. What it fails to reach still works for players, after a wait.
"""

import json
import sys
from contextlib import suppress
from copy import copy
from itertools import cycle, product
from random import Random
from typing import Any, Literal, get_args, get_origin

from arcadesite.pyodide.guest import host
from wordarcade import bridge
from wordarcade.core.controller import SharedAction
from wordarcade.games import GAMES

TODAY = "2027-03-14"
TEXTS = ("1", "Zoë", "Zoë’s café, 1 🎲\narcades")
"""Python has separate code for text of one, two and four bytes a character."""
TURNS = 150
MOST_REPEATS = 30


class Player:
    def __init__(self) -> None:
        self.chance, self.now = Random(0), 0
        self.storage: dict[str, str] = {}
        self.seen: dict[str, Any] = {"today": TODAY, "month": TODAY[:7], "word": "arcades"}
        self.text = ""
        self.board: dict[str, object] = {}

    def ask(self, command: str, **given: object) -> object:
        self.now += 300
        epoch = 1_805_000_000_000 + self.now
        self.seen["stamp"] = {"id": f"{self.now:08}", "epoch": epoch, "today": TODAY, "chance": 0.5}
        _, *parameters, _ = bridge.COMMANDS[command].__annotations__.items()
        arguments = {name: self.seen.get(name, self._example(kind)) for name, kind in parameters}
        message: object = [command, self.now, arguments | given]
        while "read" in (reply := _exchange(message)):
            message = {k: v for k, v in self.storage.items() if k.startswith(reply["read"])}
        stored = self.storage | reply.get("writes", {})
        self.storage = {key: value for key, value in stored.items() if value is not None}
        board = None if "crash" in reply else reply.get("board", {})
        self.board = {} if board is None else self.board | board
        for part in (reply, reply.get("board"), reply.get("result")):
            if isinstance(part, dict):
                self.seen |= {name: value for name, value in part.items() if value}
        return reply.get("result")

    def _example(self, kind: object) -> object:
        if get_origin(kind) is Literal:
            return get_args(kind)[0]
        known: dict[object, object] = {int: 1, bool: True, list: [self.text]}
        known[dict] = {"name": self.text}
        return known.get(get_origin(kind) or kind, self.text)

    def act(self, action: str, value: str = "") -> None:
        self.ask("act", action=action, value=value)

    def play(self, link: str, actions: list[str]) -> None:
        """Random keys, then skipping and waiting until the game ends."""
        self.board = {}
        for turn in range(TURNS + 40):
            if not self.board:
                self.ask("open_link", link=link)
            if self.board.get("phase") in ("ready", "paused"):
                self.act("space")
            if turn < TURNS:
                for letter in self.chance.choices("aaeeinorst", k=self.chance.choice((3, 3, 5))):
                    self.act("letter", letter)
                self.act("enter")
                if turn % 3 == 0:
                    self.act(self.chance.choice(actions), self.chance.choice("0e"))
            else:
                self.act("skip")
            self.now += 200 if turn < TURNS else 60_000
            self.ask("tick")
            if turn == 20:
                self.ask("leave", how="keep")
                self.ask("home")

    def try_every_command(self, text: str) -> None:
        """Each starts from the game that has just ended, whatever the one before did."""
        storage, seen, self.text = self.storage, self.seen, text
        for command in bridge.COMMANDS:
            self.storage, self.seen = dict(storage), dict(seen)
            if self.board.get("ref") != seen.get("ref"):
                self.ask("open_link", link=f"#/game/{seen.get('ref')}")
            # Long work comes in steps, which end when there is an answer that stays the same.
            before = None
            for _ in range(MOST_REPEATS):
                answer = self.ask(command)
                if answer is not None and answer == before:
                    break
                before = answer
            if self.seen.get("link") != seen.get("link"):
                self.storage = {}
                self.ask("open_link")  # As a friend would.
        self.storage, self.seen = storage, seen


def _exchange(message: object) -> Any:
    return json.loads(host.handle(json.dumps(message, ensure_ascii=False).encode()))


def use_everyday_types() -> None:
    """Any engine could call any of their methods, on a path that random play doesn't take."""
    values = [2, 300, 0.5, "a", *TEXTS, (1, 2), [2, "a"], {1, 2}, frozenset({1}), {"a": 1}]
    arguments = [(), *((value,) for value in values), (1, 2), ("a", "a"), (slice(1, 2), [])]
    for value in [*values, b"a", {"a": 1}.keys()]:
        for name, passed in product(dir(value), arguments):
            with suppress(Exception):
                fresh = copy(value) if isinstance(value, list | set | dict) else value
                getattr(fresh, name)(*passed)


def rehearse() -> str:
    """Answers with the names of the modules that have been imported from the library."""
    # A careless player's crashes must not make tracebacks part of every first visit.
    vars(sys.modules["traceback"]).setdefault("format_exc", str)
    use_everyday_types()
    player = Player()
    for kind, text in zip(GAMES, cycle(TEXTS)):
        player.seen["kind"] = kind
        player.play(
            f"#/daily/{kind}/{TODAY}", [*GAMES[kind].controller.ACTIONS, *get_args(SharedAction)]
        )
        player.try_every_command(text)
    player.ask("restore", text=player.ask("backup"))
    specs = [vars(module).get("__spec__") for module in list(sys.modules.values())]
    return " ".join(spec.name for spec in specs if spec and ".zip/" in str(spec.origin))
