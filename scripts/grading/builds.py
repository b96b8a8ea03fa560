"""Builds a source file as the judge does, and once more with checks."""
from __future__ import annotations

import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from .runner import Command, Run, Runner
from .text import CannotGrade, decoded
from .toolchains import BUILD_SECONDS, Toolchain, command_in
from .verdicts import Result
from .workers import Workers

REFUSED_CALLS = set("""open creat truncate chmod chown lchown access link symlink unlink mkdir rmdir
    rename remove tmpfile fopen freopen fopen64 freopen64 popen fork vfork system pause sleep
    setrlimit getrlimit execl execv execle execve execlp execvp""".split())
REFUSED_STREAM = re.compile(r"_Z.*\dbasic_([io]?fstream)")
CHECKED_SLOWDOWN = 5


@dataclass
class Build:
    source: Path
    program: Command
    checked: Command | None = None


def build(workers: Workers, toolchain: Toolchain, original: Path, folder: Path,
          seconds: float) -> Build | Result:
    """Returns the programs, or the verdict on a source file that the judge would not run."""
    # A copy, as the judge gets no other file. To a compiler, .C would mean C++.
    source = folder / (original.stem + original.suffix.lower())
    try:
        shutil.copyfile(original, source)
    except OSError as error:
        if error.filename == str(source):
            raise
        return Result("compile error", f"cannot read it: {error.strerror or 'not a plain file'}")
    if toolchain.language == "Python":
        return Build(source, command_in(folder, [*toolchain.words, f"./{source.name}"], seconds))

    commands = [toolchain.build_command(source, "program", []),
                toolchain.build_command(source, "calls.o", ["-O0", "-c"])]
    for run in list(workers.map(Runner.run, commands)):
        if run.status != 0:
            return _compile_error(run)
    if calls := _refused_calls(workers, toolchain.nm, folder):
        return Result("restricted function", ", ".join(calls), [
            "The judge refuses file, process and sleep calls, even ones that never run."])

    built = Build(source, command_in(folder, [str(folder / "program")], seconds))
    # Optimising hides faults, but a bare `inline` function in C links only with it.
    for level in ("-O0", "-O2") if toolchain.check_flags else ():
        flags = [level, "-g", *toolchain.check_flags]
        if workers.run(toolchain.build_command(source, "checked", flags)).status == 0:
            built.checked = command_in(folder, [str(folder / "checked")],
                                       seconds * CHECKED_SLOWDOWN)
            break
    return built


def _compile_error(run: Run) -> Result:
    if run.ran_too_long:
        return Result("compile error", f"the build was stopped after {BUILD_SECONDS} s")
    lines = decoded(run.stderr).splitlines()
    first = next((index for index, line in enumerate(lines)
                  if re.search(r"error: |undefined reference|multiple definition", line)), 0)
    return Result("compile error", notes=lines[first:first + 12])


def _refused_calls(workers: Workers, nm: str, folder: Path) -> list[str]:
    listing = workers.run(command_in(folder, [nm, "-u", "calls.o"], BUILD_SECONDS))
    if listing.status != 0:
        raise CannotGrade(f"nm failed: {decoded(listing.stderr[:300]).strip()}")
    prefix = "_" if sys.platform == "darwin" else ""
    symbols = {word.removeprefix(prefix) for word in decoded(listing.stdout).split()}
    streams = {match[1] for match in map(REFUSED_STREAM.match, symbols) if match}
    return sorted(symbols & REFUSED_CALLS | streams)
