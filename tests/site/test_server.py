import mimetypes
import threading
from http.client import HTTPConnection

import pytest

from arcadesite import server
from arcadesite.errors import CommandError


@pytest.fixture
def running(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("home")
    with server.listen(tmp_path / "site", 0) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.01,)).start()
        yield listening
        listening.shutdown()


def get(running, path):
    connection = HTTPConnection(*running.server_address)
    connection.request("GET", path)
    response = connection.getresponse()
    return response, response.read()


def test_it_serves_the_page_on_loopback_alone_and_never_stale(running):
    response, body = get(running, "/")
    assert running.server_address[0] == "127.0.0.1"
    assert (response.status, body) == (200, b"home")
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("suffix", "stated"),
    [(".mjs", "text/javascript"), (".js", "text/javascript"), (".wasm", "application/wasm")],
)
def test_it_states_its_own_types_whatever_the_system_says(
    running, tmp_path, monkeypatch, suffix, stated
):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type(f"a{suffix}")[0] == "text/plain"
    (tmp_path / "site" / f"a{suffix}").touch()
    assert get(running, f"/a{suffix}")[0].headers.get_content_type() == stated


@pytest.mark.parametrize("path", ["/absent.js", "/../beside.txt", "/%2e%2e/beside.txt"])
def test_nothing_outside_the_site_is_found(running, tmp_path, path):
    (tmp_path / "beside.txt").touch()
    assert get(running, path)[0].status == 404


def test_a_busy_port_is_named(running, tmp_path):
    with pytest.raises(CommandError, match=f"^Port {running.server_port} is already in use"):
        server.listen(tmp_path, running.server_port)
