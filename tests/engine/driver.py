"""Drives the real bridge as the page does, with a dict for storage and a hand-wound clock."""

import json
from itertools import count

from wordarcade.bridge import Bridge

_ids = count(1)


class RefusalError(Exception):
    pass


class Tab:
    """One open page. Tabs that are given the same `storage` share it."""

    def __init__(self, storage=None, today="2027-01-02", epoch=1_798_880_000_000):
        self.storage = {} if storage is None else storage
        self.bridge = Bridge()
        self.today, self.epoch, self.now = today, epoch, 0
        self.shown = ""
        self.board = self.options = self.reply = None
        self.cues, self.notices = [], []

    def ask(self, command, **arguments):
        reply = self._send([command, self.now, arguments])
        while "read" in reply:
            prefix = reply["read"]
            reply = self._send({k: v for k, v in self.storage.items() if k.startswith(prefix)})
        assert "crash" not in reply, reply["crash"]
        self.reply, self.cues = reply, reply.get("cues", [])
        self.notices += reply.get("notices", [])
        self.options = reply.get("options", self.options)
        if "board" in reply:
            patch = reply["board"]
            self.board = patch if patch is None or "ref" in patch else self.board | patch
        for key, value in reply.get("writes", {}).items():
            if value is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = value
        if "refused" in reply:
            raise RefusalError(reply["refused"])
        return reply.get("result")

    def _send(self, message):
        return json.loads(self.bridge.handle(json.dumps(message)))

    def stamp(self, chance=0.5):
        epoch = self.epoch + self.now
        return {
            "id": f"{next(_ids):08x}",
            "epoch": epoch,
            "today": self.today,
            "chance": chance,
            "shown": self.shown,
        }

    def open(self, link):
        return self.ask("open_link", link=link, stamp=self.stamp())

    def choose(self, **changes):
        self.ask("choose", changes=changes)

    def act(self, action, value=""):
        return self.ask("act", action=action, value=str(value), stamp=self.stamp())

    def type(self, letters):
        for letter in letters:
            self.act("letter", letter)

    def wait(self, milliseconds):
        self.now += milliseconds
        self.ask("tick")

    @property
    def game(self):
        """The rules' own state, answers included, which a page never sees."""
        return self.bridge.session.current.game

    @property
    def ended(self):
        return self.board["phase"] in ("buzzer", "over")
