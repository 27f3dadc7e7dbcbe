"""Uses the engine as a careless player would, so that the build can see what runs.

It plays every game with seeded random keys, calls every command with arguments made up from its
annotations or seen in earlier replies, and follows each new sort of link that it is given. What it
fails to reach still works for players, after a wait.
"""

import json
import sys
from contextlib import suppress
from copy import copy
from itertools import cycle, product
from random import Random
from typing import Any, Literal, get_args, get_origin, is_typeddict

from arcadesite.pyodide.guest import host
from wordarcade import bridge
from wordarcade.core.controller import SharedAction
from wordarcade.games import GAMES

TODAY = "2027-03-14"
WORDS = "\n".join(f"{word}, clue to {word}" for word in sorted(set(dir(str)) - set(dir(object))))
"""Long enough that a link to it is packed as real ones are."""
TEXTS = (f"Zoë’s café 🎲\n{WORDS}", f"Zoë\n{WORDS}", "1")
"""Python has separate code for text of one, two and four bytes a character."""
ACTIONS = [
    *get_args(SharedAction),
    *(a for game in GAMES.values() for a in game.controller.ACTIONS),
]
TURNS = 150
MOST_REPEATS = 30


class Player:
    def __init__(self) -> None:
        self.chance, self.now = Random(0), 0
        self.storage: dict[str, str] = {}
        self.board: dict[str, object] = {}
        self.text = ""
        self.seen = {"today": TODAY, "day": TODAY, "month": TODAY[:7], "word": "arcades"}
        """The latest text under each name."""
        self.links: dict[str, str] = {}
        """The first link to each screen."""

    def ask(self, command: str, **given: object) -> Any:
        self.now += 300
        _, *parameters, _ = bridge.COMMANDS[command].__annotations__.items()
        arguments = {name: self._example(name, kind) for name, kind in parameters}
        message: object = [command, self.now, arguments | given]
        while "read" in (reply := _exchange(message)):
            message = {k: v for k, v in self.storage.items() if k.startswith(reply["read"])}
        stored = self.storage | reply.get("writes", {})
        self.storage = {key: value for key, value in stored.items() if value is not None}
        board = None if "crash" in reply else reply.get("board", {})
        self.board = {} if board is None else self.board | board
        for part in (reply, reply.get("board"), reply.get("result")):
            if isinstance(part, dict):
                self._notice(part)
        return reply

    def _notice(self, fields: dict[str, object]) -> None:
        for name, value in fields.items():
            if value and isinstance(value, str) and name != "text":
                self.seen[name] = value
                if value.startswith("#/"):
                    self.links.setdefault(value.split("/")[1], value)

    def _example(self, name: str, kind: Any) -> object:
        shape = get_origin(kind) or kind
        if is_typeddict(kind):
            return {
                field: self._example(field, each) for field, each in kind.__annotations__.items()
            }
        if shape is list:
            return [self._example(name, get_args(kind)[0])]
        if shape is Literal:
            return get_args(kind)[0]
        if type(None) in get_args(kind):
            return None
        plain: dict[object, object] = {int: 1, float: 0.5, bool: True, dict: {}}
        # A stamp's two fields that must move on.
        fresh = {"id": f"{self.now:08}", "epoch": 1_805_000_000_000 + self.now}
        free_text = self.text if name in ("text", "name", "title") else ""
        return fresh.get(name, plain.get(shape, self.seen.get(name, free_text)))

    def act(self, action: str, value: str = "") -> None:
        self.ask("act", action=action, value=value)

    def play(self, link: str, turns: int) -> None:
        """Random keys, then skipping and waiting until the game ends."""
        self.board = {}
        for turn in range(turns + 40):
            if not self.board and "refused" in self.ask("open_link", link=link):
                return
            if self.board.get("phase") == "over":
                return
            if self.board.get("phase") in ("ready", "paused"):
                self.act("space")
            if turn < turns:
                for letter in self.chance.choices("aaeeinorst", k=self.chance.choice((3, 3, 5))):
                    self.act("letter", letter)
                self.ask("foresee")
                self.act("enter")
                if turn % 3 == 0:
                    self.act(self.chance.choice(ACTIONS), self.chance.choice("0e"))
            else:
                self.act("skip")
            self.now += 200 if turn < turns else 60_000
            self.ask("tick")
            if turn == 5:
                self.ask("leave", how="keep")
                self.ask("home")

    def try_every_command(self) -> None:
        """Each starts from the game that has just ended, and what those before it have added."""
        storage, seen = self.storage, self.seen
        for command in bridge.COMMANDS:
            self.storage, self.seen = self.storage | storage, self.seen | seen
            if self.board.get("ref") != seen.get("ref"):
                self.ask("open_link", link=f"#/game/{seen.get('ref')}")
            # Long work comes in steps, which end when there is an answer that stays the same.
            before = None
            for _ in range(MOST_REPEATS):
                reply = self.ask(command)
                if reply.keys() & {"crash", "refused"} or reply.get("result", ...) == before:
                    break
                before = reply.get("result")
        self.storage, self.seen = storage, seen

    def follow_links(self) -> None:
        """As a friend would, who has nothing stored."""
        followed = set(GAMES)
        while unfollowed := sorted(self.links.keys() - followed):
            followed.add(unfollowed[0])
            link, self.storage = self.links[unfollowed[0]], {}
            self.play(link, TURNS // 10)
            self.seen["link"] = link
            self.try_every_command()


def _exchange(message: object) -> Any:
    return json.loads(host.handle(json.dumps(message, ensure_ascii=False).encode()))


def use_everyday_types() -> None:
    """Any engine could call any of their methods, on a path that random play doesn't take."""
    values = [2, 300, 0.5, "a", "é’", *TEXTS, (1, 2), [2, "a"], {1, 2}, frozenset({1}), {"a": 1}]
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
    for kind, player.text in zip(GAMES, cycle(TEXTS)):
        player.seen["kind"] = kind
        player.ask("choose", changes={"name": player.text})
        player.play(f"#/daily/{kind}/{TODAY}", TURNS)
        player.try_every_command()
    player.ask("restore", text=player.ask("backup").get("result"))
    player.follow_links()
    specs = [vars(module).get("__spec__") for module in list(sys.modules.values())]
    return " ".join(spec.name for spec in specs if spec and ".zip/" in str(spec.origin))
