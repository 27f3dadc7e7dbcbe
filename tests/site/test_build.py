import io
import json
import lzma
import re
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcadesite import environment
from arcadesite.errors import CommandError
from arcadesite.server import CONTENT_TYPES
from arcadesite.site import preview_address
from arcadesite.steps import when_changed
from tests.checkouts import Checkout


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("checkout"))
    checkout.build()
    return checkout


def runtime_names(checkout):
    return {file.name for file in (checkout.dist / "runtime").iterdir()}


def test_an_unchanged_rebuild_does_nothing(built):
    assert built.build() == []


def test_the_library_is_bytecode_of_the_engine_and_little_else(built):
    [library] = built.dist.glob("runtime/library-*.bin")
    names = zipfile.ZipFile(io.BytesIO(lzma.decompress(library.read_bytes()))).namelist()
    engine = (built.root / "py").glob("wordarcade/**/*.py")
    # Model players only set the ranks' thresholds.
    sources = [file for file in engine if file.name not in ("__init__.py", "model.py")]
    assert not [name for name in names if name.endswith("/model.pyc")]
    assert all(name.endswith(".pyc") for name in names)
    # One that is left out is imported lazily, and would keep a player waiting.
    assert {f"{f.relative_to(built.root / 'py').as_posix()}c" for f in sources} <= set(names)
    assert not [name for name in names if re.match("asyncio/|email|ssl|zipfile|micropip", name)]


def test_pages_will_publish_every_file_and_our_server_knows_its_type(built):
    assert (built.dist / ".nojekyll").exists()
    assert {file.suffix for file in built.dist.rglob("*")} <= {*CONTENT_TYPES, ".bin", ""}


def test_the_page_has_only_relative_addresses_and_nothing_inline(built):
    page = (built.dist / "index.html").read_text(encoding="utf-8")
    addresses = re.findall(r'(?:src|href)="([^"#][^"]*)"', page)
    assert addresses
    assert [address for address in addresses if not (built.dist / address).is_file()] == []
    assert not re.search(r"<style|<script(?![^>]* src=)", page)


def test_the_styles_are_asked_for_before_the_script_has_run(built):
    page = (built.dist / "index.html").read_text(encoding="utf-8")
    assert page.index('rel="stylesheet"') < page.index("<script")


def test_every_notice_is_published_and_listed(built):
    notices = built.dist / "notices"
    listed = json.loads((notices / "index.json").read_text())
    assert sorted(listed) == sorted(file.name for file in notices.glob("*.txt"))
    for name, phrase in {
        "pyodide": "Mozilla Public License",
        "python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "fraunces": "Open Font License",
        "figtree": "Open Font License",
        "lit-html": "BSD 3-Clause",
        "workbox": "Google",
        "xz-decompress": "Igalia",
        "word-arcade": "Word Arcade contributors",
        "scowl": "Kevin Atkinson",
        "wordnet": "Princeton",
    }.items():
        assert phrase in (notices / f"{name}.txt").read_text(encoding="utf-8")


def test_two_builds_at_once_do_the_work_once(checkout):
    with ThreadPoolExecutor() as pool:
        builds = [pool.submit(checkout.build) for _ in range(2)]
    assert sorted("page" in build.result() for build in builds) == [False, True]


def test_compiling_again_gives_players_nothing_new_to_download(built, checkout):
    steps = {"engine wheel", "engine bytecode", "runtime script", "late code", "profile"}
    steps |= {"early code", "libraries"}
    for name in steps:
        (checkout.root / ".build" / "steps" / f"{name.replace(' ', '-')}.stamp").unlink()
    assert steps <= set(checkout.build())
    assert runtime_names(checkout) == runtime_names(built)


@pytest.mark.parametrize("line", [b"two words", "café".encode("cp1252")])
def test_a_bad_host_word_gets_one_line(checkout, line):
    (checkout.root / "wordlists" / "host-accepted.txt").write_bytes(line)
    done = checkout.run()
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "host-accepted.txt, line" in line


def test_an_environment_whose_making_was_interrupted_is_made_again(tmp_path, monkeypatch):
    python = tmp_path / environment.PYTHON.relative_to(environment.VENV)
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "PYTHON", python)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    environment.ensure_venv()
    assert subprocess.run([python, "-c", "import pip"]).returncode == 0


def test_a_missing_node_gets_one_line(checkout, tmp_path):
    done = checkout.run(PATH=str(tmp_path / "nowhere"))
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "Node.js 20.19" in line


def test_a_busy_port_gets_one_line(built):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = built.run("serve", "--port", str(taken.getsockname()[1]))
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "already in use" in line


def test_a_step_that_failed_runs_again_even_on_its_earlier_input(tmp_path):
    source, stamp, runs = tmp_path / "source", tmp_path / "stamp", []
    source.write_text("good")
    when_changed(stamp, [source], lambda: runs.append("first"))
    when_changed(stamp, [source], lambda: runs.append("unchanged"))
    source.write_text("bad")
    with pytest.raises(ZeroDivisionError):
        when_changed(stamp, [source], lambda: 1 / 0)
    source.write_text("good")
    when_changed(stamp, [source], lambda: runs.append("after the failure"))
    assert runs == ["first", "after the failure"]


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_preview_picture_lies_under_the_sites_address(ending):
    address = preview_address(f"https://example.org/games{ending}")
    assert address == "https://example.org/games/preview.png"


@pytest.mark.parametrize("site", ["example.org", "https://", "https://example.org/#/", "/games"])
def test_a_site_address_that_is_not_whole_is_refused(site):
    with pytest.raises(CommandError, match="SITE_URL"):
        preview_address(site)


def test_a_new_site_address_reaches_the_link_preview(checkout, monkeypatch):
    for site in ("https://example.org/a", "https://example.org/b"):
        monkeypatch.setenv("SITE_URL", site)
        checkout.build()
        page = (checkout.dist / "index.html").read_text(encoding="utf-8")
        assert f'<meta property="og:image" content="{site}/preview.png">' in page
    assert (checkout.dist / "preview.png").is_file()
