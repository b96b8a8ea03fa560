"""Picks the compiler's warnings that are most likely to explain a failure."""
from __future__ import annotations

import re
from enum import IntEnum

from ..run.runner import Run
from ..run.workers import Workers
from ..text import decoded
from .source import PLACE, Source
from .toolchains import Toolchain
from .tools import run_tools

MOST_WARNINGS = 3
WARNING_FLAGS = ["-Wall", "-Wimplicit-fallthrough", "-Wunused-but-set-parameter"]


class Importance(IntEnum):
    MAY_BE_HARMLESS = 0
    NO_EFFECT = 1  # a fault in `turn == 2;`, but none in `for (i; i < 9; i++)`
    OTHER_FAULT = 2
    UNSET_VARIABLE = 3
    SCANF_FORMAT = 4  # For scanf("%d", n), the advice on an unset n would lead to `n = 0`.


def compiler_warnings(workers: Workers, toolchain: Toolchain, source: Source,
                      is_compile_error: bool) -> list[str]:
    # GCC finds some faults only when it optimises, and some unset variables only when it does not.
    listings = run_tools(workers, [
        toolchain.build_command(source.main, "warned.o", *WARNING_FLAGS, "-c"),
        toolchain.build_command(source.main, "warned-O0.o", *WARNING_FLAGS, "-O0", "-c")])
    messages = "\n".join(decoded(listing.stderr) for listing in listings)
    found = re.findall(rf"(?m)^(?:\./)?{PLACE}:\d+: warning: (.*)", messages)
    found.sort(key=lambda warning: _importance(warning[1]), reverse=True)
    first_of_each_line: dict[str, str] = {}
    for number, text in found:
        first_of_each_line.setdefault(number, text)
    serious: list[str] = []
    minor: list[str] = []
    for number, text in list(first_of_each_line.items())[:MOST_WARNINGS]:
        notes = minor if _importance(text) is Importance.MAY_BE_HARMLESS else serious
        notes += [f"{source.name}:{number}: warning: {text}", f"    {source.line(int(number))}"]
        if text.startswith("multi-line"):
            notes.append("It ends in a backslash, as some Big5 characters do, and so hides the "
                         "next line.")
    if is_compile_error or not minor:  # An error can make a variable look unused.
        return serious
    return [*serious, "The warnings below may be harmless.", *minor]


def lines_without_return(run: Run) -> list[int]:
    """Where a function can end without its return. In C++, compilers warn of this unasked."""
    found = re.findall(rf"(?m)^(?:\./)?{PLACE}:\d+: warning: .*\[-Wreturn-type\]",
                       decoded(run.stderr))
    return sorted(set(map(int, found)))


def _importance(warning: str) -> Importance:
    if re.search(r"type '[^']*\*'.* but .*\[-Wformat", warning):
        return Importance.SCANF_FORMAT
    if "uninitialized" in warning:
        return Importance.UNSET_VARIABLE
    # The last is for `row.empty();` in place of `row.clear();`.
    if re.search(r"\[-Wunused-(value|comparison)|'nodiscard'", warning):
        return Importance.NO_EFFECT
    if re.search(r"\[-W(unused|sign-compare|reorder)", warning):
        return Importance.MAY_BE_HARMLESS
    return Importance.OTHER_FAULT
