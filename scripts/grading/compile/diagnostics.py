"""Picks what a student needs from the compiler's errors and warnings."""
from __future__ import annotations

import re

from ..run.runner import Run
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from ..text import decoded
from .source import DRIVER_STEM, PLACE, Source
from .toolchains import COMPILERS, Toolchain
from .tools import PROCESSOR_SECONDS, run_tool, run_tools

NEWER_DIALECTS = {"C": ("GNU C17", "-std=gnu17"), "C++": ("C++17", "-std=c++17")}
ERROR_LINES, MOST_WARNINGS = 8, 3
ERROR = re.compile(r"error: |undefined reference|multiple definition")
PLACE_IN_DRIVER = re.compile(rf"{DRIVER_STEM}\.cpp:\S* ?")
START_OF_MESSAGE = re.compile(r"\S+: |In file included")


def compile_error(workers: Workers, toolchain: Toolchain, source: Source, run: Run) -> Result:
    if run.ran_too_long:
        return Result(Verdict.COMPILE_ERROR,
                      f"the build was stopped after {PROCESSOR_SECONDS} s of processor time",
                      run=Run(ran_too_long=True))
    lines = _without_the_driver(decoded(run.stderr).splitlines())
    first = next((index for index, line in enumerate(lines) if ERROR.search(line)), 0)
    # An error inside a library's template comes after the line that led to it.
    origin = [line for line in lines[:first] if re.match(PLACE + ".*required from", line)][-1:]
    errors = lines[first:first + ERROR_LINES]
    causes = (_header_of_its_own(source, errors[0] if errors else "")
              or _newer_dialect(workers, toolchain, source))
    return Result(Verdict.COMPILE_ERROR, full_report_notes=(*origin, *errors),
                  every_report_notes=tuple(causes))


def _without_the_driver(lines: list[str]) -> list[str]:
    """An error in the driver keeps its words. Its place, and the code quoted below it, go."""
    kept = []
    is_about_driver = False
    for line in lines:
        if place := PLACE_IN_DRIVER.search(line):
            is_about_driver = True
            if ERROR.search(line):
                kept.append(line[place.end():])
            continue
        if START_OF_MESSAGE.match(line):
            is_about_driver = "ttt_driver" in line and not ERROR.search(line)
        if not is_about_driver:
            kept.append(line)
    return kept


def _header_of_its_own(source: Source, first_error: str) -> list[str]:
    missing = re.search(rf"{PLACE}:\d+: fatal error: ", first_error)
    if missing and (header := re.search(r'include\s*(".*?")', source.line(int(missing[1])))):
        return [f"The judge takes one file: paste {header[1]} in, or leave it out."]
    return []


def _newer_dialect(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    newer, flag = NEWER_DIALECTS[source.language]
    _, variable, _ = COMPILERS[source.language]
    retry = toolchain.build_command(source.main, "newer", flag)
    if flag not in toolchain.tool and run_tool(workers, retry).status == 0:
        return [f"It compiles as {newer}. If the judge has it, set {variable}={flag}"]
    return []


def compiler_warnings(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    # GCC finds some faults only when it optimises, and some unset variables only when it does not.
    listings = run_tools(workers, [
        toolchain.build_command(source.main, "warned.o", "-Wall", "-c"),
        toolchain.build_command(source.main, "warned-O0.o", "-Wall", "-O0", "-c")])
    messages = "\n".join(decoded(listing.stderr) for listing in listings)
    found = re.findall(rf"(?m)^(?:\./)?{PLACE}:\d+: warning: (.*)", messages)
    found.sort(key=lambda warning: _importance(warning[1]), reverse=True)
    first_of_each_line: dict[str, str] = {}
    for number, text in found:
        first_of_each_line.setdefault(number, text)
    notes = []
    for number, text in list(first_of_each_line.items())[:MOST_WARNINGS]:
        notes += [f"{source.name}:{number}: warning: {text}", f"    {source.line(int(number))}"]
        if text.startswith("multi-line"):
            notes.append("It ends in a backslash, as some Big5 characters do, and so hides the "
                         "next line.")
    return notes


def _importance(warning: str) -> int:
    if "uninitialized" in warning:
        return 2
    return 0 if re.search(r"\[-W(unused|sign-compare|reorder)", warning) else 1
