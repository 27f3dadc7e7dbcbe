"""The whole build: the runtime, the page and the notices, put together in dist/."""

import os
import re
import shutil
from pathlib import Path

from arcadesite.errors import CommandError
from arcadesite.notices import notice_files, publish_notices
from arcadesite.places import DIST, NODE_MODULES, WEB, WORK
from arcadesite.runtime import runtime_bundle
from arcadesite.steps import build_lock, run, when_changed

VIEW_TYPES = WEB / "src" / "generated" / "views.ts"
VITE = NODE_MODULES / "vite" / "bin" / "vite.js"
PREVIEW_ADDRESS = WORK / "preview-address.txt"
"""A file, so that a new address counts as a changed input."""


def preview_address(site: str) -> str:
    """Where chat apps find the link preview's picture. Most of them need a whole address."""
    if not site:
        return "preview.png"
    if not re.fullmatch(r"https?://[^/?#\s]+[^?#\s]*", site):
        raise CommandError(
            f"SITE_URL is {site!r}; it should be the site's address, like https://example.org/games/."
        )
    return f"{site.removesuffix('index.html').rstrip('/')}/preview.png"


def build_site() -> None:
    picture = preview_address(os.environ.get("SITE_URL", ""))
    with build_lock():
        PREVIEW_ADDRESS.write_text(picture, encoding="utf-8")
        runtime = runtime_bundle()
        write_view_types()
        page = [path for path in sorted(WEB.iterdir()) if path != NODE_MODULES]
        inputs = [
            runtime.with_suffix(".stamp"),
            PREVIEW_ADDRESS,
            *page,
            *notice_files().values(),
            Path(__file__),
        ]
        stamp = WORK / "site.stamp"
        if not (DIST / "index.html").exists():
            stamp.unlink(missing_ok=True)
        when_changed(stamp, inputs, lambda: _assemble(runtime))


def write_view_types() -> None:
    # Imported late, because it loads the whole engine, which word data does not depend on.
    from arcadesite.viewtypes import typescript

    VIEW_TYPES.parent.mkdir(exist_ok=True)
    VIEW_TYPES.write_text(typescript(), encoding="utf-8")


def _assemble(runtime: Path) -> None:
    """Build beside dist/ and swap, so that a failed build leaves the last good one."""
    print("Building the page", flush=True)
    staging = WORK / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    shutil.copytree(runtime / "runtime", staging / "runtime")
    publish_notices(staging / "notices")
    (staging / ".nojekyll").touch()
    settings = {
        "RUNTIME_FOLDER": str(runtime),
        "SITE_FOLDER": str(staging),
        "PREVIEW_PICTURE": PREVIEW_ADDRESS.read_text(encoding="utf-8"),
    }
    run("build the page", "node", VITE, "build", cwd=WEB, env=os.environ | settings)
    shutil.rmtree(DIST, ignore_errors=True)
    staging.rename(DIST)
