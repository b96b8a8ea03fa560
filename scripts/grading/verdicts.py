"""What a judge would say of one run."""
from __future__ import annotations

import re
import signal
from dataclasses import dataclass, field

from .cases import Case
from .runner import Command, Run, Runner

ACCEPTED = "accepted"
TIME_LIMIT = "time limit"


@dataclass
class Result:
    verdict: str
    detail: str = ""
    notes: list[str] = field(default_factory=list)
    case: Case | None = None  # none for a verdict on the build
    run: Run = field(default_factory=Run)


def judge(command: Command, runner: Runner, case: Case) -> Result:
    ran = runner.run(command, case.args, case.stdin, len(case.stdout))
    verdict, detail = _verdict(case, ran, command.seconds)
    notes = []
    if verdict == "runtime error" and ran.status > case.status == 0 and ran.stdout == case.stdout:
        notes.append("The answer is right, but main must return 0.")
    if verdict == "presentation error" and ran.stdout == case.stdout.replace(b"\r\n", b"\n"):
        notes.append("The fault is the stored file's: its expected output has CRLF line ends.")
    return Result(verdict, detail, notes, case, ran)


def _verdict(case: Case, ran: Run, seconds: float) -> tuple[str, str]:
    if ran.printed_too_much:
        return "wrong answer", "stopped for printing without end"
    if ran.ran_too_long:
        return TIME_LIMIT, f"stopped after {seconds:g} s"
    if ran.status < 0:
        return "runtime error", f"signal {-ran.status}: {signal.strsignal(-ran.status)}"
    if ran.status != case.status:
        return "runtime error", f"exit status {ran.status}, expected {case.status}"
    if ran.stdout != case.stdout:
        if _loosely(ran.stdout) == _loosely(case.stdout):
            return "presentation error", "only whitespace differs"
        return "wrong answer", ""
    if case.stderr_has == () and ran.stderr:
        return "wrong answer", "standard error should be empty"
    for text in case.stderr_has or ():
        if text.encode() not in ran.stderr:
            return "wrong answer", f"standard error lacks {text!r}"
    return ACCEPTED, ""


def _loosely(output: bytes) -> list[bytes]:
    """The lines as the judge's `diff -b -B` sees them."""
    return [re.sub(rb"\s+", b" ", line.rstrip()) for line in output.split(b"\n") if line.strip()]
