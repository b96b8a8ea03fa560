"""The checked build: what it looks for, and whether a failure is its own or the solution's."""
from __future__ import annotations

import re
import signal
from dataclasses import dataclass, replace
from pathlib import Path

from ..run.case import Case
from ..run.runner import Command, Run, Runner
from ..run.verdicts import Result, Verdict, judge
from ..text import decoded
from .source import PLACE, Source

CHECKS = {
    "AddressSanitizer": ["-fsanitize=address"],
    "UBSan": ["-fsanitize=undefined", "-fno-sanitize-recover=all"],
    "strict array bounds": ["-fsanitize=bounds-strict", "-fno-sanitize-recover=all"],
    "unset variables": ["-ftrivial-auto-var-init=pattern"],
}
CONTAINER_CHECK = ("container bounds", ["-D_GLIBCXX_DEBUG"])
SETTINGS = {b"UBSAN_OPTIONS": b"print_stacktrace=1", b"LSAN_OPTIONS": b"",
            b"ASAN_OPTIONS": b"detect_leaks=0:allocator_may_return_null=1:handle_abort=1"
                             b":max_malloc_fill_size=16777216"}
SLOWDOWN = 5
# On some kernels AddressSanitizer crashes at one start in four, or repeats this line without end.
STARTS = 8
STUCK_SIGN = b"AddressSanitizer:DEADLYSIGNAL\n" * 3
# The most telling first: libstdc++ and an uncaught exception abort, which is then reported too.
FINDINGS = [r"\d: runtime error: (.*)", r"(?s)\nError: (.{0,400}?)\.\n", r": (Assertion .* failed)",
            r"(terminate called .*)", r"SUMMARY: AddressSanitizer: (\S+)"]
PLAINER_WORDS = {"SEGV": "it follows a null or stray pointer"}


def checked_command(program: Command, checked: Path) -> Command:
    return replace(program, words=[str(checked)], seconds=program.seconds * SLOWDOWN,
                   environment={**program.environment, **SETTINGS}, stuck_sign=STUCK_SIGN)


@dataclass
class CheckedBuild:
    source: Source
    program: Command
    command: Command
    names_crashes: bool

    def judge(self, runner: Runner, case: Case) -> Result:
        """For a case that the program has passed."""
        result, finding = self._run(runner, case)
        if result.verdict is Verdict.ACCEPTED:
            return result
        if excuse := self._excuse(runner, case, result.run, finding):
            return Result(Verdict.WARNING, f"the checked build {excuse}, so not all was checked",
                          case, result.run)
        cause = finding or result.headline or "the answer changes"
        notes = self._place(result.run) if finding else [
            "That build fills unset variables with junk: is one read before it is set?"]
        return Result(Verdict.UNDEFINED_BEHAVIOUR, "", case, replace(result.run, stderr=b""),
                      (f"It passes only by luck. In a build with checks: {cause}", *notes))

    def notes_on(self, runner: Runner, case: Case) -> list[str]:
        """For a case that the program has failed."""
        result, finding = self._run(runner, case)
        return [f"In a build with checks: {finding}", *self._place(result.run)] if finding else []

    def _run(self, runner: Runner, case: Case) -> tuple[Result, str]:
        for _ in range(STARTS):
            result = judge(self.command, runner, case)
            if result.verdict is not Verdict.RUNTIME_ERROR:
                break
            stderr = decoded(result.run.stderr)
            for pattern in FINDINGS:
                if match := re.search(pattern, stderr):
                    finding = " ".join(match[1].split())
                    return result, PLAINER_WORDS.get(finding, finding)
        return result, ""

    def _excuse(self, runner: Runner, case: Case, ran: Run, finding: str) -> str:
        is_unnamed_crash = ran.status == -signal.SIGSEGV and not self.names_crashes
        if finding == "stack-overflow" or is_unnamed_crash:
            return "ran out of stack (its frames are larger)"
        # Checks can slow a program down hundreds of times. Beyond that, it is looping on junk.
        hurried = replace(self.program, seconds=self.command.seconds / 500)
        tries = (judge(hurried, runner, case).run for _ in range(STARTS))  # lest one be unlucky
        if ran.ran_too_long and all(run.ran_too_long for run in tries):
            return "ran out of time (it is much slower)"
        return ""

    def _place(self, ran: Run) -> list[str]:
        numbers = re.findall(PLACE, decoded(ran.stderr))[:1]
        return [f"{self.source.name}:{number}: {self.source.line(int(number))}"
                for number in numbers]
