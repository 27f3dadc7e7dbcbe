"""The licence notices that the site must carry, for its About page."""

import json
import shutil
from pathlib import Path

from arcadesite.places import NODE_MODULES, ROOT, WORDLISTS

LICENCES = Path(__file__).parent / "licences"
"""Those that no installed package includes."""


def notice_files() -> dict[str, Path]:
    fonts = NODE_MODULES / "@fontsource-variable"
    return {
        "word-arcade.txt": ROOT / "LICENSE",
        **{file.name: file for file in sorted((WORDLISTS / "notices").glob("*.txt"))},
        "pyodide.txt": LICENCES / "pyodide.txt",
        "python.txt": LICENCES / "python.txt",
        "xz-decompress.txt": LICENCES / "xz-decompress.txt",
        "fraunces.txt": fonts / "fraunces" / "LICENSE",
        "figtree.txt": fonts / "figtree" / "LICENSE",
        "idb.txt": NODE_MODULES / "idb" / "LICENSE",
        "lit-html.txt": NODE_MODULES / "lit-html" / "LICENSE",
        "lean-qr.txt": NODE_MODULES / "lean-qr" / "LICENSE",
        "workbox.txt": NODE_MODULES / "workbox-core" / "LICENSE",
    }


def publish_notices(folder: Path) -> None:
    folder.mkdir()
    notices = notice_files()
    for name, source in notices.items():
        shutil.copyfile(source, folder / name)
    (folder / "index.json").write_text(json.dumps(list(notices)))
