"""The calls that the judge refuses. Like the judge, it looks at symbols and not at the text."""
from __future__ import annotations

import re
import sys

from ..run.workers import Workers
from ..text import CannotGrade, decoded
from .source import Source
from .toolchains import Toolchain
from .tools import run_tool, tool_command

REFUSED_CALLS = set("""creat truncate chmod chown lchown access link symlink unlink mkdir rmdir
    rename remove tmpfile fopen freopen fopen64 freopen64 popen fork vfork system pause sleep
    setrlimit getrlimit execl execv execle execve execlp execvp""".split())
# The judge lists these too, but its script lets them through.
LISTED_CALL = re.compile(r"(open)$|_Z.*\dbasic_([io]?fstream)")


def refused_and_listed_calls(workers: Workers, toolchain: Toolchain, source: Source,
                             built: str) -> tuple[list[str], list[str]]:
    listing = run_tool(workers, tool_command(source.folder, [toolchain.nm, "-u", built]))
    if listing.status != 0:
        raise CannotGrade(f"nm failed: {decoded(listing.stderr[:300]).strip()}")
    prefix = "_" if sys.platform == "darwin" else ""
    symbols = {word.removeprefix(prefix) for word in decoded(listing.stdout).split()}
    listed = {match[1] or match[2] for match in map(LISTED_CALL.match, symbols) if match}
    if toolchain.has_libcxx and "fopen" in symbols and b"fopen" not in source.code:
        symbols.remove("fopen")  # An older libc++ puts its own call there, for a file stream.
        listed = listed or {"fstream"}
    return sorted(symbols & REFUSED_CALLS), sorted(listed)
