"""The `wordarcade` command of the installed package, which carries the built site."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from arcadesite import server
from arcadesite.errors import CommandError

PACKAGED_SITE = Path(__file__).parent / "dist"


def main(arguments: Sequence[str] | None = None, site: Path = PACKAGED_SITE) -> int:
    parser = argparse.ArgumentParser(prog="wordarcade", description="Play or host Word Arcade.")
    parser.add_argument("--version", action="version", version=f"wordarcade {_version()}")
    commands = parser.add_subparsers(dest="command", required=True)
    server.add_port_option(commands.add_parser("serve", help="play on this computer"))
    exporting = commands.add_parser("export", help="write the site out, for any static host")
    exporting.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    options = parser.parse_args(arguments)
    try:
        if not (site / "index.html").exists():
            raise CommandError("This copy has no built site; in a checkout, use build.py serve.")
        if options.command == "serve":
            server.serve(site, options.port)
        else:
            export(site, options.folder)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _version() -> str:
    try:
        return version("word-arcade")
    except PackageNotFoundError:
        return "(not installed)"


def export(site: Path, folder: Path) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise CommandError(f"{folder} is not empty; name a new or empty folder.")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        raise CommandError(f"Could not write to {folder}: {error.strerror or error}.") from error
    print(f"The site is in {folder}")
