"""Many whole games through the shipped worker, watching its memory."""

import json
import shutil

from tests.browser.pages_host import PagesHost
from tests.browser.player import visit_blank
from tests.engine.bots import play
from tests.engine.driver import Tab
from wordarcade.records.record import decode_record

BATCH = 100
ALLOWED_GROWTH = 1_000_000
"""Bytes after warm-up: Python takes memory from the system a megabyte at a time."""

EXPOSE_HEAP = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    if (instance.exports?.sbrk) self.heapEnd = () => instance.exports.sbrk(0);
    return instance;
  };
}"""
START_WORKER = """script => new Promise(resolve => {
  const worker = new Worker(script, { type: "module" });
  const next = wanted => new Promise(resolve => {
    worker.onmessage = ({ data }) => wanted(data) && resolve(data);
  });
  window.send = async message => {
    worker.postMessage(message);
    return JSON.parse(await next(data => typeof data === "string"));
  };
  resolve(next(data => data.type === "ready"));
})"""
RUN_BATCH = """async requests => {
  const storage = new Map();
  for (const request of JSON.parse(requests)) {
    let reply = await send(request);
    while ("read" in reply) {
      const entries = [...storage].filter(([key]) => key.startsWith(reply.read));
      reply = await send(JSON.stringify(Object.fromEntries(entries)));
    }
    if (reply.crash || reply.refused) throw new Error(reply.crash ?? reply.refused);
    for (const [key, value] of Object.entries(reply.writes ?? {})) {
      if (value === null) storage.delete(key);
      else storage.set(key, value);
    }
  }
  return Object.fromEntries(storage);
}"""


class _RecordingTab(Tab):
    def __init__(self):
        super().__init__()
        self.requests = []

    def ask(self, command, **arguments):
        self.requests.append(json.dumps([command, self.now, arguments]))
        return super().ask(command, **arguments)


def _script_batch(first, size):
    """Each batch starts on empty storage, so that a growing history can't pass for a leak."""
    tab = _RecordingTab()
    tab.ask("reset")
    for number in range(first, first + size):
        kind = ("race", "storm", "timed")[number % 3]
        options = f"?lengths={1 + number % 5}&levels={1 + number % 4}&all={number % 2}"
        play(tab, f"#/{kind}/{number}{options}", seed=number)
        tab.ask("result")
    return tab


def marathon(browser, site, scratch, games):
    folder = shutil.copytree(site.folder, scratch / "watched")
    [script] = folder.glob("assets/worker-*.js")
    script.write_bytes(EXPOSE_HEAP.encode() + script.read_bytes())
    host, page = PagesHost(folder), browser.new_page()
    visit_blank(page, host)
    page.evaluate(START_WORKER, f"assets/{script.name}")
    heaps, requests, replayed = [], 0, 0
    for first in range(1, games + 1, BATCH):
        tab = _script_batch(first, min(BATCH, games + 1 - first))
        storage = page.evaluate(RUN_BATCH, json.dumps(tab.requests))
        assert storage == tab.storage, "Pyodide and the host stored different games."
        for key in (key for key in storage if key.startswith("game:")):
            record = decode_record(storage[key])
            game = record.rebuild()
            assert (game.over, game.score) == (True, record.score), key
            replayed += 1
        requests += len(tab.requests)
        heaps.append(page.workers[0].evaluate("heapEnd()"))
    page.close()
    assert replayed == games
    print(f"{games:,} games in {requests:,} requests; every record replays to its score.")
    print(f"Heap after each {BATCH} games, MB:", *(f"{heap / 1e6:.2f}" for heap in heaps))
    assert heaps[-1] - heaps[min(1, len(heaps) - 1)] <= ALLOWED_GROWTH, "The heap keeps growing."
