"""Gives a failed build its result, with the cause where one can be found."""
from __future__ import annotations

import re
from dataclasses import replace

from ..run.runner import Run
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from .compiler_errors import CompilerErrors
from .source import Source
from .toolchains import COMPILERS, OWN_HEADERS, Toolchain
from .tools import PROCESSOR_SECONDS, run_tool

NEWER_DIALECTS = {"C": ("GNU C17", "-std=gnu17"), "C++": ("C++17", "-std=c++17")}


def compile_error(workers: Workers, toolchain: Toolchain, source: Source, run: Run) -> Result:
    if run.ran_too_long:
        return Result(Verdict.COMPILE_ERROR,
                      f"the build was stopped after {PROCESSOR_SECONDS} s of processor time")
    errors = CompilerErrors(run)
    causes = (_missing_header(source, errors)
              or _newer_dialect(workers, toolchain, source)
              or _missing_stdbool(workers, toolchain, source)
              or _other_language(workers, toolchain, source, errors))
    return Result(Verdict.COMPILE_ERROR, full_report_notes=tuple(errors.excerpt),
                  one_line_notes=(errors.one_line,), every_report_notes=tuple(causes),
                  line_of_first_error=errors.line)


def _missing_header(source: Source, errors: CompilerErrors) -> list[str]:
    include = re.search(r'include\s*([<"](.*?)[>"])', source.line(errors.line))
    if not include or ": fatal error: " not in errors.first:
        return []
    as_written, name = include.groups()
    if source.language == "C" and _is_cpp_header(name):
        return ["It is C++, so name it .cpp"]
    if as_written.startswith('"'):
        return [f"The judge takes one file: paste {as_written} in, or leave it out."]
    return []


def _is_cpp_header(name: str) -> bool:
    all_headers = "bits/stdc++.h"
    return name == all_headers or f"<{name}>" in (OWN_HEADERS / all_headers).read_text()


def _newer_dialect(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    newer, flag = NEWER_DIALECTS[source.language]
    _, variable, _ = COMPILERS[source.language]
    retry = toolchain.build_command(source.main, "newer", flag)
    if flag not in toolchain.tool and run_tool(workers, retry).status == 0:
        return [f"It compiles as {newer}. If the judge has it, set {variable}={flag}"]
    return []


def _missing_stdbool(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    retry = toolchain.build_command(source.main, "with-stdbool", "-include", "stdbool.h")
    if source.language == "C" and run_tool(workers, retry).status == 0:
        return ["To use bool, true or false in C, add #include <stdbool.h> at the top."]
    return []


def _other_language(workers: Workers, toolchain: Toolchain, source: Source,
                    errors: CompilerErrors) -> list[str]:
    if source.language != "C" or errors.count == 0:
        return []
    tool = [word for word in toolchain.tool if not word.startswith(("-std=", "-fpermissive"))]
    retry = replace(toolchain, tool=tool).build_command(source.main, "as-cpp.o", "-c",
                                                        "-std=c++11", "-x", "c++")
    if run_tool(workers, retry).status == 0:
        return ["It compiles as C++ but not as C. Correct the error, or name the file .cpp"]
    return []
