"""Where the generator's raw material comes from: two Debian packages and three pinned archives."""

import hashlib
import subprocess
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from arcadesite.errors import CommandError

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
WORDNET = Path("/usr/share/wordnet")


def require_debian_packages() -> None:
    for path in (SCOWL, SCOWL_README, WORDNET / "data.noun"):
        if not path.exists():
            raise CommandError(
                f"{path} is missing: run `sudo apt-get install scowl wordnet-base` first."
            )


@dataclass(frozen=True)
class Archive:
    """A published package. Only its data files are read, so it is never installed or run."""

    requirement: str
    filename: str
    sha256: str

    def read(self, member: str, cache: Path) -> bytes:
        path = self._fetch(cache)
        if path.suffix == ".whl":
            with zipfile.ZipFile(path) as wheel:
                return wheel.read(member)
        with tarfile.open(path) as tarball:
            file = tarball.extractfile(member)
            assert file is not None
            return file.read()

    def _fetch(self, cache: Path) -> Path:
        path = cache / self.filename
        if not path.exists():
            cache.mkdir(parents=True, exist_ok=True)
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
            client = pip if path.suffix == ".whl" else ["npm", "pack", "--silent"]
            if subprocess.call([*client, self.requirement], cwd=cache, stdout=subprocess.DEVNULL):
                raise CommandError(f"Could not download {self.requirement}.")
        if hashlib.sha256(path.read_bytes()).hexdigest() != self.sha256:
            raise CommandError(f"{path} does not match its pinned checksum: delete it and retry.")
        return path


LEMMINFLECT = Archive(
    "lemminflect==0.2.3",
    "lemminflect-0.2.3-py3-none-any.whl",
    "1cf470efa783733ca5654cc1a6ee1de774e59031e61bf6210467625e84a8cf1c",
)
NAUGHTY_WORDS = Archive(
    "naughty-words@1.2.0",
    "naughty-words-1.2.0.tgz",
    "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
)
CUSS = Archive(
    "cuss@2.2.0",
    "cuss-2.2.0.tgz",
    "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
)
