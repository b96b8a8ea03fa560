"""An editor's plug-in submits only the text between its marker lines."""
from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from ..compile.source import Source


class PlugIn(NamedTuple):
    start: bytes  # a pattern for the marker
    end: bytes
    submits: slice  # of the file's regions


FIRST, LAST, ALL = slice(1), slice(-1, None), slice(None)
PLUG_INS = [
    PlugIn(rb"@lc code=(start|begin)", rb"@lc code=end", FIRST),  # VS Code and leetgo
    PlugIn(rb"@leet start", rb"@leet end", LAST),  # Neovim
    PlugIn(rb"leetcode submit region begin\(", rb"leetcode submit region end\(", ALL),  # JetBrains
]


def as_submitted(source: Source) -> Source:
    lines = source.code.splitlines(keepends=True)
    for plug_in in PLUG_INS:
        if regions := _regions(plug_in, lines):
            kept: list[bytes] = []
            for start, end in regions[plug_in.submits]:
                kept += [b"\n"] * (start - len(kept))  # They keep the line numbers right.
                kept += lines[start:end]
            return replace(source, code=b"".join(kept), is_only_marked_text=True)
    return source


def _regions(plug_in: PlugIn, lines: list[bytes]) -> list[tuple[int, int]]:
    """Each is the index of its first line, and that of its end marker."""
    starts, ends = map(_comment_line, (plug_in.start, plug_in.end))
    regions = []
    start = None
    for index, line in enumerate(lines):
        if start is None and starts.match(line):
            start = index + 1
        elif start is not None and ends.match(line):
            regions.append((start, index))
            start = None
    return regions


def _comment_line(marker: bytes) -> re.Pattern[bytes]:
    """The marker may stand anywhere after the / or # that starts a comment."""
    return re.compile(rb"[^/#]*[/#].*" + marker)
