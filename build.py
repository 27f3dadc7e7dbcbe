#!/usr/bin/env python3
"""Build, serve and check Word Arcade. Run `python3 build.py --help` for the commands."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (the check is for Pythons we don't support)
        sys.exit(f"Word Arcade needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from arcadesite.tasks import main

    sys.exit(main(sys.argv[1:]))
