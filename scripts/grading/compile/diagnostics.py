"""Picks what a student needs from the compiler's errors and warnings."""
from __future__ import annotations

import re

from ..run.runner import Run
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from ..text import decoded
from .source import PLACE, Source
from .toolchains import BUILD_SECONDS, COMPILERS, Toolchain

NEWER_DIALECTS = {"C": ("GNU C17", "-std=gnu17"), "C++": ("C++17", "-std=c++17")}
ERROR_LINES, MOST_WARNINGS = 8, 3


def compile_error(workers: Workers, toolchain: Toolchain, source: Source, run: Run) -> Result:
    if run.ran_too_long:
        return Result(Verdict.COMPILE_ERROR, f"the build was stopped after {BUILD_SECONDS} s",
                      run=Run(ran_too_long=True))
    lines = decoded(run.stderr).splitlines()
    first = next((index for index, line in enumerate(lines)
                  if re.search(r"error: |undefined reference|multiple definition", line)), 0)
    # An error inside a library's template comes after the line that led to it.
    origin = [line for line in lines[:first] if re.match(PLACE + ".*required from", line)][-1:]
    errors = lines[first:first + ERROR_LINES]
    causes = (_header_of_its_own(source, errors[0] if errors else "")
              or _newer_dialect(workers, toolchain, source))
    return Result(Verdict.COMPILE_ERROR, full_report_notes=(*origin, *errors),
                  every_report_notes=tuple(causes))


def _header_of_its_own(source: Source, first_error: str) -> list[str]:
    missing = re.search(rf"{PLACE}:\d+: fatal error: ", first_error)
    if missing and (header := re.search(r'include\s*(".*?")', source.line(int(missing[1])))):
        return [f"The judge takes one file: paste {header[1]} in, or leave it out."]
    return []


def _newer_dialect(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    newer, flag = NEWER_DIALECTS[source.language]
    _, variable, _ = COMPILERS[source.language]
    retry = toolchain.build_command(source.main, "newer", flag)
    if flag not in toolchain.tool and workers.run(retry).status == 0:
        return [f"It compiles as {newer}. If the judge has it, set {variable}={flag}"]
    return []


def compiler_warnings(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    listing = workers.run(toolchain.build_command(source.main, "warned.o", "-Wall", "-c"))
    found = re.findall(rf"(?m)^{PLACE}:\d+: warning: (.*)", decoded(listing.stderr))
    found.sort(key=lambda warning: bool(re.search(r"\[-W(unused|sign-compare)", warning[1])))
    texts: dict[str, str] = {}
    for number, text in found:
        texts.setdefault(number, text)
    notes = []
    for number, text in list(texts.items())[:MOST_WARNINGS]:
        notes += [f"{source.name}:{number}: warning: {text}", f"    {source.line(int(number))}"]
        if text.startswith("multi-line"):
            notes.append("It ends in a backslash, as some Big5 characters do, and so hides the "
                         "next line.")
    return notes
