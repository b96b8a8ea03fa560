"""Builds a source file as the judge does, and once more with checks."""
from __future__ import annotations

import os
from dataclasses import dataclass, field, replace
from typing import Callable

from ..run.runner import Command, Run
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from .checked_build import CheckedBuild
from .compiler_errors import CompilerErrors
from .error_causes import compile_error
from .refused_calls import refused_and_listed_calls
from .sanitizers import checked_command
from .source import Source
from .toolchains import COMPILERS, Toolchain
from .tools import PROCESSOR_SECONDS, run_tool, run_tools

# This protects the user's machine. The judge's own limit is far lower.
MOST_MEMORY_MIB = 512


@dataclass(frozen=True)
class BuildRules:
    """How a problem's judge builds."""
    dialects: dict[str, str]  # by each language that it takes
    refuses_calls: bool
    second_try: Callable[[Workers, Toolchain, Source], Toolchain | None]


@dataclass(frozen=True)
class Compilation:
    toolchain: Toolchain
    run: Run  # of the step that failed, or else of the one that made the program
    first_error: str = ""  # of an earlier try, with other flags

    @property
    def has_failed(self) -> bool:
        return self.run.status != 0


@dataclass(frozen=True)
class Build:
    compilation: Compilation
    program: Command
    checked: CheckedBuild | None = None
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Refusal:
    """The judge would not run this source file."""
    result: Result
    compilation: Compilation | None = None  # none if the compiler was not started


def build(workers: Workers, rules: BuildRules, toolchain: Toolchain, source: Source,
          seconds: float) -> Build | Refusal:
    if source.language not in COMPILERS:
        script = _program(source, toolchain.words(str(source.main)), seconds)
        return Build(Compilation(toolchain, Run()), script)

    compilation = _compile_in_two_tries(workers, rules, toolchain, source)
    toolchain = compilation.toolchain
    if compilation.has_failed:
        return Refusal(compile_error(workers, toolchain, source, compilation.run), compilation)

    warnings = []
    if rules.refuses_calls:
        refused, listed = refused_and_listed_calls(workers, toolchain, source, "calls.o")
        if refused:
            result = Result(Verdict.RESTRICTED_FUNCTION, ", ".join(refused), full_report_notes=(
                "The judge refuses file, process and sleep calls, even ones that never run.",))
            return Refusal(result, compilation)
        if listed:
            warnings.append(f"the judge lists {', '.join(listed)} as refused, though its "
                            "published script lets it through")

    program = _program(source, [str(source.folder / "program")], seconds)
    if not toolchain.check_flags:
        return Build(compilation, program, None, warnings)
    if fault := _compile_with_checks(workers, toolchain, source):
        warnings.append(f"the checked build {fault}, so all checks were left out")
        return Build(compilation, program, None, warnings)
    checked = checked_command(program, source.folder / "checked")
    return Build(compilation, program, CheckedBuild(source, toolchain, program, checked), warnings)


def _program(source: Source, words: list[str], seconds: float) -> Command:
    runs = source.folder / "runs"
    # FORCE_COLOR would put escape codes into the traceback that the report reads.
    environment = {**os.environb, b"TMPDIR": bytes(runs), b"PYTHON_COLORS": b"0"}
    return Command(words, seconds, runs, environment, is_kept_apart=True,
                   most_memory_mib=MOST_MEMORY_MIB)


def _compile_in_two_tries(workers: Workers, rules: BuildRules, toolchain: Toolchain,
                          source: Source) -> Compilation:
    first = _compile(workers, rules, toolchain, source)
    if not first.has_failed or first.run.ran_too_long:
        return first
    other_toolchain = rules.second_try(workers, toolchain, source)
    if not other_toolchain:
        return first
    second = _compile(workers, rules, other_toolchain, source)
    if not second.has_failed:
        return replace(second, first_error=CompilerErrors(first.run).one_line)
    # The compiler that it was written for is the one that finds fewer errors.
    return min(first, second, key=lambda compilation: CompilerErrors(compilation.run).count)


def _compile(workers: Workers, rules: BuildRules, toolchain: Toolchain,
             source: Source) -> Compilation:
    commands = [toolchain.build_command(source.main, "program")]
    if rules.refuses_calls:
        commands.append(toolchain.build_command(source.main, "calls.o", "-O0", "-c"))
    runs = run_tools(workers, commands)
    return Compilation(toolchain, next((run for run in runs if run.status != 0), runs[0]))


def _compile_with_checks(workers: Workers, toolchain: Toolchain, source: Source) -> str:
    """Returns what went wrong, if anything."""
    # Optimising hides faults, but a bare `inline` function in C links only with it.
    for level in ("-O0", "-O2"):
        flags = [level, "-g", *toolchain.check_flags]
        run = run_tool(workers, toolchain.build_command(source.main, "checked", *flags))
        if run.status == 0:
            return ""
    if run.ran_too_long:
        return f"needs over {PROCESSOR_SECONDS} s of processor time to compile"
    return "failed to compile"
