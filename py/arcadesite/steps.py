"""Build steps that are skipped while their inputs are unchanged."""

import hashlib
import shutil
import sqlite3
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from arcadesite.errors import CommandError
from arcadesite.places import ROOT, WORK


@contextmanager
def build_lock() -> Iterator[None]:
    """Wait until no other process is building in this checkout.

    SQLite has the standard library's only portable file lock, and it ends with its process.
    """
    WORK.mkdir(exist_ok=True)
    with closing(sqlite3.connect(WORK / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def files_in(path: Path) -> list[Path]:
    """The file itself, or the files below a folder, in a fixed order."""
    found = [path] if path.is_file() else sorted(path.rglob("*"))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def fingerprint(inputs: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in inputs:
        for file in files_in(path):
            digest.update(file.relative_to(path.parent).as_posix().encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def when_changed(stamp: Path, inputs: Iterable[Path], action: Callable[[], object]) -> None:
    """Act unless `stamp` shows that the action last succeeded on these very inputs."""
    current = fingerprint(inputs)
    if stamp.exists() and stamp.read_text() == current:
        return
    stamp.unlink(missing_ok=True)
    action()
    stamp.write_text(current)


def step(name: str, inputs: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from `inputs`."""
    folder = WORK / "steps" / name

    def remake() -> None:
        print(f"Building the {name.replace('-', ' ')}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)

    stamp = folder.with_suffix(".stamp")
    if not folder.exists():
        stamp.unlink(missing_ok=True)
    when_changed(stamp, inputs, remake)
    return folder


def run(
    purpose: str, *command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None
) -> None:
    """Run a tool, and show its output only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise CommandError(f"{done.stdout}{done.stderr}\nCould not {purpose}.".lstrip())
