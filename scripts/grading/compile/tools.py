"""Runs a compiler or another tool, and tells a fault of the machine from a fault of the source."""
from __future__ import annotations

import os
import re
import signal
from dataclasses import replace
from pathlib import Path

from ..run.runner import Command, Run, Runner
from ..run.workers import Workers
from ..text import CannotGrade, decoded
from .compiler_errors import without_quotes

# A busy machine makes a build wait, which takes no processor time. So only that gives a verdict.
PROCESSOR_SECONDS = 30
CLOCK_SECONDS = 600
# The system's own words, at the end of a tool's message.
LACK_OF_ROOM = re.compile(
    r"(?m)^\S.*: '?(No space left on device|Disk quota exceeded|File too large"
    r"|Cannot allocate memory|Resource temporarily unavailable)'?$")
LACK_OF_MEMORY = re.compile(
    r"(?m)^(\S+: out of memory allocating|LLVM ERROR: out of memory"
    r"|\S.*: (memory exhausted|failed to map segment from shared object)$)")
# A message about the source may quote any words, as from #error.
ABOUT_THE_SOURCE = re.compile(r"(?m)^\S+:\d+:\d+: (error|warning|note): .*")
# How GCC, its linker and Clang say that one of their steps was ended by a signal.
STEP_ENDED = re.compile(r"(?m)^\S+: (?:internal compiler error: |[a-z ]*error: (?:.* signal "
                        r"terminated|.* terminated with signal|unable to execute)).*")
# The system sends these when it lacks memory or disk space.
SIGNALS_OF_LACK = (signal.SIGKILL, signal.SIGBUS, signal.SIGXFSZ)
SIGNALS_FROM_OUTSIDE = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
COLOUR = re.compile(rb"\x1b\[[\d;]*[mK]")


class MachineFault(CannotGrade):
    """A tool could not finish here, though it might on another machine."""


def tool_command(folder: Path, words: list[str]) -> Command:
    # A killed compiler leaves its temporary files, so they go into the scratch folder too.
    return Command(words, CLOCK_SECONDS, folder,
                   {**os.environb, b"TMPDIR": bytes(folder), b"LC_ALL": b"C"})


def run_tool(workers: Workers, command: Command) -> Run:
    [ran] = run_tools(workers, [command])
    return ran


def run_tools(workers: Workers, commands: list[Command]) -> list[Run]:
    """In the runs that it returns, `ran_too_long` means too much processor time."""
    return list(workers.map(_run_within_limits, commands))


def _run_within_limits(runner: Runner, command: Command) -> Run:
    set_limits = f'{{ ulimit -c 0; ulimit -S -t {PROCESSOR_SECONDS}; }} 2>/dev/null; exec "$@"'
    ran = runner.run(replace(command, words=["/bin/sh", "-c", set_limits, "sh", *command.words]))
    ran = replace(ran, stderr=COLOUR.sub(b"", ran.stderr))
    if ran.status == 0:
        return ran

    tool = Path(command.words[0]).name
    if ran.ran_too_long:
        raise MachineFault(f"{tool} did not finish in {CLOCK_SECONDS} s on the clock; "
                           "the machine may be too busy, or the build may wait for something")
    messages = ABOUT_THE_SOURCE.sub("", without_quotes(decoded(ran.stderr)))
    if _was_ended_by(signal.SIGXCPU, ran.status, messages):
        return replace(ran, ran_too_long=True)
    if lack := LACK_OF_ROOM.search(messages):
        raise MachineFault(f"{tool} could not finish in the scratch folder {command.folder}: "
                           + lack[1])
    if LACK_OF_MEMORY.search(messages):
        raise MachineFault(f"{tool} ran out of memory")
    for number in SIGNALS_OF_LACK + SIGNALS_FROM_OUTSIDE:
        if _was_ended_by(number, ran.status, messages):
            cause = ("the machine may lack memory or disk space" if number in SIGNALS_OF_LACK
                     else "that signal came from outside")
            raise MachineFault(f"{tool} was killed by {number.name} "
                               f"({signal.strsignal(number)}); {cause}")
    return ran


def _was_ended_by(number: signal.Signals, status: int, messages: str) -> bool:
    if status in (-number, 128 + number):  # The second is how a shell passes it on.
        return True
    return any(str(signal.strsignal(number)) in step for step in STEP_ENDED.findall(messages))
