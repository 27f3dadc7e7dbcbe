"""What a developer's machine needs: the right Node, LF line endings and the quick check."""

import shutil
import subprocess

import pytest

from arcadesite import checks, environment, site, tasks
from arcadesite.errors import CommandError
from arcadesite.places import ROOT
from tests.site.programs import program


@pytest.fixture
def installs_with(tmp_path, monkeypatch):
    """Prepares the checkout with a stand-in Node, and returns how often npm has installed."""
    log = tmp_path / "installs"
    log.touch()
    program(tmp_path / "npm", f"open({str(log)!r}, 'a').write('.')")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(environment, "WORK", tmp_path)
    monkeypatch.setattr(environment, "NODE_MODULES", tmp_path)

    def prepare(node):
        program(tmp_path / "node", f"print({node!r})")
        environment.prepare()
        return len(log.read_text())

    return prepare


@pytest.mark.parametrize("version", ["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0"])
def test_a_node_that_vite_cannot_use_is_named(installs_with, version):
    with pytest.raises(CommandError, match=rf"20\.19\+ or 22\.12\+.*this is {version}"):
        installs_with(f"{version} linux x64")


def test_the_node_packages_are_installed_again_when_node_changes(installs_with):
    nodes = ["v20.19.0 darwin x64"] * 2 + ["v22.12.0 darwin x64", "v22.12.0 darwin arm64"]
    assert [installs_with(node) for node in nodes] == [1, 1, 2, 3]


def test_a_windows_checkout_keeps_its_line_endings(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True)

    shutil.copy(ROOT / ".gitattributes", tmp_path)
    script = tmp_path / "run"
    script.write_bytes(b"#!/bin/sh\n")
    git("init", "--quiet")
    git("add", ".")
    script.unlink()
    git("checkout", "--", "run")
    assert script.read_bytes() == b"#!/bin/sh\n"


@pytest.mark.parametrize("status", [0, 1])
def test_the_quick_check_needs_no_site_or_browser_and_reports_failure(monkeypatch, status):
    commands = []

    def call(command, cwd):
        commands.append(command)
        return status if "ruff" in command else 0

    monkeypatch.delattr(site, "runtime_bundle")
    monkeypatch.delattr(checks, "find_chromium")
    monkeypatch.setattr(checks.subprocess, "call", call)
    assert tasks.main(["check"]) == status
    assert commands[:-1] == [command for _, command in checks.STATIC_CHECKS.values()]
    assert commands[-1][-1] == "tests/engine"
