"""Other flags to try, where the judge's compiler may accept a file that ours has refused."""
from __future__ import annotations

import os
from dataclasses import replace

from ..run.workers import Workers
from .toolchains import Toolchain
from .tools import run_tool, tool_command

# The newest first. Older compilers know C++26 and C++23 only by these names.
LATER_DIALECTS = ["-std=c++2c", "-std=c++2b", "-std=c++2a"]
# An old GCC only warns of these. In a new GCC, -fpermissive stands for all those of C.
ERRORS_OF_CLANG = {"C": ["implicit-function-declaration", "implicit-int", "int-conversion",
                         "incompatible-pointer-types", "return-type"],
                   "C++": ["c++11-narrowing"]}


def with_newest_dialect(workers: Workers, toolchain: Toolchain) -> Toolchain | None:
    """Returns nothing if the user has chosen a dialect, or the compiler has no later one."""
    if not toolchain.dialect_flag:
        return None
    for flag in LATER_DIALECTS:
        tool = [flag if word == toolchain.dialect_flag else word for word in toolchain.tool]
        trial = tool_command(workers.scratch, [*tool, "-E", "-x", "c++", os.devnull])
        if run_tool(workers, trial).status == 0:
            return replace(toolchain, tool=tool, dialect_flag=flag)
    return None


def like_an_old_gcc(_: Workers, toolchain: Toolchain) -> Toolchain | None:
    """Returns nothing if no flag can help."""
    tool = toolchain.tool
    flags = [] if {"-Werror", "-pedantic-errors"} & set(tool) else _errors_as_warnings(toolchain)
    if toolchain.language == "C++":
        flags += ["-include", "cstdint"]  # <iostream> and others used to include it.
    if not flags:
        return None
    # A later flag wins, and that must be the user's.
    place = next((index for index, word in enumerate(tool) if word.startswith("-W")), len(tool))
    return replace(toolchain, tool=[*tool[:place], *flags, *tool[place:]])


def _errors_as_warnings(toolchain: Toolchain) -> list[str]:
    if not toolchain.is_clang:
        return ["-fpermissive"] if toolchain.language == "C" else []
    flags = [f"-Wno-error={name}" for name in ERRORS_OF_CLANG[toolchain.language]]
    if toolchain.language == "C":
        # Without its header, only Clang knows that it returns a pointer. With GCC, it crashes.
        flags.append("-fno-builtin-strtok")
    return flags
