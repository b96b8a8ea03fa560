"""Builds a source file as the judge does, and once more with checks."""
from __future__ import annotations

import os
from dataclasses import dataclass, field

from ..run.runner import Command, Run
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from .checked_build import CheckedBuild
from .diagnostics import compile_error
from .refused_calls import refused_and_listed_calls
from .sanitizers import checked_command
from .source import Source
from .toolchains import COMPILERS, Toolchain, with_newest_dialect
from .tools import PROCESSOR_SECONDS, run_tool, run_tools


@dataclass(frozen=True)
class BuildRules:
    """How a problem's judge builds."""
    dialects: dict[str, str]  # by each language that it takes
    refuses_calls: bool
    has_newest_dialect: bool


@dataclass(frozen=True)
class Build:
    toolchain: Toolchain
    program: Command
    checked: CheckedBuild | None = None
    warnings: list[str] = field(default_factory=list)


def build(workers: Workers, rules: BuildRules, toolchain: Toolchain, source: Source,
          seconds: float) -> Build | Result:
    """Returns the programs, or the verdict on a source file that the judge would not run."""
    if source.language not in COMPILERS:
        return Build(toolchain, _program(source, toolchain.words(str(source.main)), seconds))

    if failure := _compile(workers, rules, toolchain, source):
        may_be_newer = rules.has_newest_dialect and not failure.ran_too_long
        newest = with_newest_dialect(workers, toolchain) if may_be_newer else None
        if not newest:
            return compile_error(workers, toolchain, source, failure)
        if second_failure := _compile(workers, rules, newest, source):
            # The dialect that it was written in is the one with fewer errors.
            closer = min(failure, second_failure, key=lambda run: run.stderr.count(b"error: "))
            return compile_error(workers, toolchain, source, closer)
        toolchain = newest

    warnings = []
    if rules.refuses_calls:
        refused, listed = refused_and_listed_calls(workers, toolchain.nm, source.folder / "calls.o")
        if refused:
            return Result(Verdict.RESTRICTED_FUNCTION, ", ".join(refused), full_report_notes=(
                "The judge refuses file, process and sleep calls, even ones that never run.",))
        if listed:
            warnings.append(f"the judge lists {', '.join(listed)} as refused, though its "
                            "published script lets it through")

    program = _program(source, [str(source.folder / "program")], seconds)
    if not toolchain.check_flags:
        return Build(toolchain, program, None, warnings)
    if fault := _compile_with_checks(workers, toolchain, source):
        warnings.append(f"the checked build {fault}, so all checks were left out")
        return Build(toolchain, program, None, warnings)
    checked = checked_command(program, source.folder / "checked")
    return Build(toolchain, program, CheckedBuild(source, toolchain, program, checked), warnings)


def _program(source: Source, words: list[str], seconds: float) -> Command:
    runs = source.folder / "runs"
    # FORCE_COLOR would put escape codes into the traceback that the report reads.
    environment = {**os.environb, b"TMPDIR": bytes(runs), b"PYTHON_COLORS": b"0"}
    return Command(words, seconds, runs, environment, is_kept_apart=True)


def _compile(workers: Workers, rules: BuildRules, toolchain: Toolchain,
             source: Source) -> Run | None:
    """Returns the run that failed, if any."""
    commands = [toolchain.build_command(source.main, "program")]
    if rules.refuses_calls:
        commands.append(toolchain.build_command(source.main, "calls.o", "-O0", "-c"))
    return next((run for run in run_tools(workers, commands) if run.status != 0), None)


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
