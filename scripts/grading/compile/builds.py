"""Builds a source file as the judge does, and once more with checks."""
from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass, field

from ..run.runner import Command, Runner
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from ..text import CannotGrade, decoded
from .checked_build import CHECKS, CheckedBuild, checked_command
from .diagnostics import compile_error
from .source import Source
from .toolchains import COMPILERS, Toolchain, tool_command

REFUSED_CALLS = set("""creat truncate chmod chown lchown access link symlink unlink mkdir rmdir
    rename remove tmpfile fopen freopen fopen64 freopen64 popen fork vfork system pause sleep
    setrlimit getrlimit execl execv execle execve execlp execvp""".split())
# The judge lists these too, but its script lets them through.
LISTED_CALL = re.compile(r"(open)$|_Z.*\dbasic_([io]?fstream)")


@dataclass
class Build:
    program: Command
    checked: CheckedBuild | None = None
    warnings: list[str] = field(default_factory=list)


def build(workers: Workers, toolchain: Toolchain, source: Source, seconds: float,
          refuses_calls: bool) -> Build | Result:
    """Returns the programs, or the verdict on a source file that the judge would not run."""
    runs = source.folder / "runs"
    words = ([str(source.folder / "program")] if source.language in COMPILERS
             else toolchain.words(str(source.main)))
    built = Build(Command(words, seconds, runs, {**os.environb, b"TMPDIR": bytes(runs)},
                          is_kept_apart=True))
    if source.language not in COMPILERS:
        return built

    commands = [toolchain.build_command(source.main, "program")]
    if refuses_calls:
        commands.append(toolchain.build_command(source.main, "calls.o", "-O0", "-c"))
    for run in list(workers.map(Runner.run, commands)):
        if run.status != 0:
            return compile_error(workers, toolchain, source, run)
    symbols = _symbols(workers, toolchain, source) if refuses_calls else set()
    if refused := sorted(symbols & REFUSED_CALLS):
        return Result(Verdict.RESTRICTED_FUNCTION, ", ".join(refused), full_report_notes=(
            "The judge refuses file, process and sleep calls, even ones that never run.",))
    if listed := {match[1] or match[2] for match in map(LISTED_CALL.match, symbols) if match}:
        built.warnings.append(f"the judge lists {', '.join(sorted(listed))} as refused, though its "
                              "published script lets it through")
    if toolchain.check_flags:
        _add_checked(workers, toolchain, source, built)
    return built


def _add_checked(workers: Workers, toolchain: Toolchain, source: Source, built: Build) -> None:
    # Optimising hides faults, but a bare `inline` function in C links only with it.
    for level in ("-O0", "-O2"):
        flags = [level, "-g", *toolchain.check_flags]
        if workers.run(toolchain.build_command(source.main, "checked", *flags)).status == 0:
            command = checked_command(built.program, source.folder / "checked")
            built.checked = CheckedBuild(source, built.program, command,
                                         names_crashes=CHECKS["AddressSanitizer"][0] in flags)
            return
    built.warnings.append("the checked build failed to compile, so all checks were left out")


def _symbols(workers: Workers, toolchain: Toolchain, source: Source) -> set[str]:
    listing = workers.run(tool_command(source.folder, [toolchain.nm, "-u", "calls.o"]))
    if listing.status != 0:
        raise CannotGrade(f"nm failed: {decoded(listing.stderr[:300]).strip()}")
    prefix = "_" if sys.platform == "darwin" else ""
    return {word.removeprefix(prefix) for word in decoded(listing.stdout).split()}
