"""The `wordarcade` command, and the wheel that carries it."""

import re
import subprocess
import sys
import tomllib
import zipfile
from urllib.request import urlopen

import pytest

from arcadesite.command import main
from arcadesite.places import ROOT


@pytest.fixture
def packaged(tmp_path):
    site = tmp_path / "packaged"
    (site / "assets").mkdir(parents=True)
    for name in ("index.html", ".nojekyll", "assets/a.js"):
        (site / name).write_text(name)
    return site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("name", ["new/nested", "empty"])
def test_export_writes_the_whole_site(packaged, tmp_path, name):
    (tmp_path / "empty").mkdir()
    assert main(["export", str(tmp_path / name)], packaged) == 0
    assert contents(tmp_path / name) == contents(packaged)


@pytest.mark.parametrize(
    ("target", "cause"), [("mine", "is not empty"), ("mine/index.html", "Could not write")]
)
def test_export_overwrites_nothing(packaged, tmp_path, capsys, target, cause):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "index.html").write_text("mine")
    assert main(["export", str(tmp_path / target)], packaged) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(contents(tmp_path / "mine").values()) == [b"mine"]


def test_a_copy_without_a_site_says_so(tmp_path, capsys):
    assert main(["serve"], tmp_path) == 1
    assert "no built site" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "abc"])
def test_a_bad_port_is_named(packaged, capsys, port):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port], packaged)
    assert f"'{port}' is not a port" in capsys.readouterr().err


def test_the_wheel_serves_and_exports_with_nothing_but_python(tmp_path):
    hatch = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(hatch, cwd=ROOT, check=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    module, function = re.search(r"wordarcade = (\S+):(\w+)", entry_points).groups()
    script = f"import sys, {module}; sys.exit({module}.{function}())"
    command = [sys.executable, "-E", "-S", "-c", script]  # No checkout, no site-packages.

    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    answer = subprocess.check_output([*command, "--version"], cwd=installed, text=True)
    assert answer == f"wordarcade {version}\n"

    subprocess.run([*command, "export", tmp_path / "out"], cwd=installed, check=True)
    assert (tmp_path / "out" / ".nojekyll").exists()
    assert list((tmp_path / "out" / "runtime").glob("*.wasm"))

    serve = [*command, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=installed, stdout=subprocess.PIPE, text=True) as process:
        try:
            with urlopen(re.search(r"http://\S+", process.stdout.readline())[0]) as response:
                assert response.read() == (tmp_path / "out" / "index.html").read_bytes()
        finally:
            process.terminate()
