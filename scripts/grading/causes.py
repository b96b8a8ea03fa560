"""Looks for what a student has to change, once a source file has failed."""
from __future__ import annotations

import codecs
import re

from .runner import Run
from .sources import PLACE, STEM, Source
from .text import decoded
from .toolchains import BUILD_SECONDS, COMPILERS, Toolchain
from .verdicts import Result, Verdict
from .workers import Workers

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
    result = Result(Verdict.COMPILE_ERROR, notes=origin + lines[first:first + ERROR_LINES])

    newer, flag = NEWER_DIALECTS[source.language]
    _, variable, _ = COMPILERS[source.language]
    retry = toolchain.build_command(source.main, "newer", flag)
    missing = re.search(rf"{PLACE}:\d+: fatal error: ", "".join(lines[first:first + 1]))
    if missing and (header := re.search(r'include\s*(".*?")', source.line(int(missing[1])))):
        result.causes.append(f"The judge takes one file: paste {header[1]} in, or leave it out.")
    elif flag not in toolchain.tool and workers.run(retry).status == 0:
        result.causes.append(f"It compiles as {newer}. If the judge has it, set {variable}={flag}")
    return result


def is_utf16(code: bytes) -> bool:
    return code.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def python_error(run: Run) -> list[str]:
    """The last line of a traceback, with the solution's own line number."""
    traceback = decoded(run.stderr).rstrip()
    lines = re.findall(rf'{STEM}\.py", (line \d+)', traceback)[-1:]
    return [": ".join(lines + traceback.split("\n")[-1:])] if traceback else []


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
