"""Lists the files below a folder."""
from __future__ import annotations

import os
from pathlib import Path
from typing import Callable


def is_left_by_copying(name: str) -> bool:
    """As by the archives of macOS, and the downloads of Windows."""
    return name == "__MACOSX" or name.endswith(":Zone.Identifier")


def is_hidden(name: str) -> bool:
    return name.startswith(".") or is_left_by_copying(name)


def files_below(folder: Path, on_error: Callable[[OSError], None],
                skips: Callable[[Path], bool] = lambda _: False) -> list[Path]:
    """Returns them in order, without hidden ones. Links are followed, but not in circles."""
    files = []
    seen = set()
    for parent, subfolders, names in os.walk(folder, onerror=on_error, followlinks=True):
        seen.add(os.path.realpath(parent))
        paths = [Path(parent, name) for name in sorted(subfolders) if not is_hidden(name)]
        subfolders[:] = [path.name for path in paths
                         if os.path.realpath(path) not in seen and not skips(path)]
        files += [Path(parent, name) for name in names if not is_hidden(name)]
    return sorted(files)
