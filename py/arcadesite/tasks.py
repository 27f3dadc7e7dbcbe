"""The commands of build.py. They prepare the checkout's environment, then work inside it."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from arcadesite import environment, server
from arcadesite.errors import CommandError
from arcadesite.places import DIST, ROOT, VENV

MEASUREMENTS = {
    "bench": ("run", "measure speed and size beside their baselines"),
    "soak": ("soak", "play many games and random input, looking for leaks and errors"),
    "browsers": ("browsers", "play each game in Firefox and WebKitGTK"),
    "screenshots": ("screenshots", "retake the README's screenshots"),
}
PASS_ARGUMENTS_ON = ("test", *MEASUREMENTS)


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command not in PASS_ARGUMENTS_ON:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        checking = options.command in ("check", *PASS_ARGUMENTS_ON)
        environment.prepare("build", *(["check"] if checking else []))
        if Path(sys.prefix).resolve() != VENV.resolve():
            return _python(str(ROOT / "build.py"), *arguments)
        return _perform(options, rest)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py", description="Build Word Arcade into dist/.")
    commands = parser.add_subparsers(dest="command", metavar="command")
    commands.add_parser("build", help="build the site into dist/ (the default)")
    server.add_port_option(commands.add_parser("serve", help="build, then serve on this computer"))
    commands.add_parser("check", help="lint, type-check and test the engine; builds no site")
    commands.add_parser(
        "test", add_help=False, help="build and run every check; with arguments, only run pytest"
    )
    commands.add_parser("wordlists", help="regenerate wordlists/ from its sources")
    commands.add_parser("ranks", help="set the ranks' thresholds again, from model players")
    for name, (_, purpose) in MEASUREMENTS.items():
        commands.add_parser(name, add_help=False, help=purpose)
    return parser


def _perform(options: argparse.Namespace, rest: list[str]) -> int:
    # Imported late: they need the environment, and build.py starts outside it.
    if options.command == "wordlists":
        from arcadesite.wordlists import generate

        generate(ROOT)
        return 0
    if options.command == "ranks":
        from arcadesite.ladders import write_thresholds

        write_thresholds()
        return 0

    from arcadesite.checks import run_checks, run_quick_checks
    from arcadesite.site import build_site, write_view_types

    if options.command == "check":
        write_view_types()
        return run_quick_checks()

    build_site()
    if options.command == "serve":
        server.serve(DIST, options.port)
    elif options.command == "test":
        return run_checks(rest)
    elif options.command in MEASUREMENTS:
        return _python("-m", f"tests.bench.{MEASUREMENTS[options.command][0]}", *rest)
    else:
        print("The site is in dist/")
    return 0


def _python(*arguments: str) -> int:
    """Hand over to the environment's Python, so that signals reach it directly."""
    command = [str(environment.PYTHON), *arguments]
    variables = environment.python_variables()
    if os.name == "nt":  # Windows has no real exec.
        return subprocess.call(command, cwd=ROOT, env=variables)
    sys.stdout.flush()
    os.chdir(ROOT)
    return os.execve(command[0], command, variables)
