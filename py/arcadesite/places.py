"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PY = ROOT / "py"
WEB = ROOT / "web"
WORDLISTS = ROOT / "wordlists"
REQUIREMENTS = ROOT / "requirements"
DIST = ROOT / "dist"
WORK = ROOT / ".build"
VENV = WORK / "venv"
NODE_MODULES = WEB / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_TOOLS = WEB / "src" / "runtime" / "pyodide" / "tools"
