"""What a judge would say of one run."""
from __future__ import annotations

import re
import signal
from dataclasses import dataclass, field, replace
from enum import Enum

from .case import Case
from .runner import Command, Run, Runner


class Verdict(Enum):
    ACCEPTED = "accepted"
    WARNING = "warning"  # accepted, though a check could not be finished
    PRESENTATION_ERROR = "presentation error"
    WRONG_ANSWER = "wrong answer"
    RUNTIME_ERROR = "runtime error"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    COMPILE_ERROR = "compile error"
    RESTRICTED_FUNCTION = "restricted function"
    UNDEFINED_BEHAVIOUR = "undefined behaviour"
    NO_SOURCE = "no source"


@dataclass(frozen=True)
class Result:
    """Its texts are named for where a report prints them."""
    verdict: Verdict
    headline: str = ""  # beside the verdict
    case: Case | None = None  # none for a verdict on the build
    run: Run = field(default_factory=Run)
    full_report_notes: tuple[str, ...] = ()  # only where one solution is graded
    one_line_notes: tuple[str, ...] = ()  # only in a folder's line and the marks
    every_report_notes: tuple[str, ...] = ()
    explanation: tuple[str, ...] = ()  # last: why the expected answer is the right one
    line_of_first_error: int = 0  # of a failed build, if that is a line of the solution
    # Of a runtime error: what its output alone would get. The output itself may be dropped.
    output_verdict: Verdict | None = None

    @property
    def died_of_a_signal(self) -> bool:
        return self.verdict is Verdict.RUNTIME_ERROR and self.run.status < 0

    @property
    def has_wrong_status(self) -> bool:
        """Whether it is a runtime error of a run that ended by itself, and did not crash."""
        is_exception = b"Traceback (most recent call last):" in self.run.stderr
        return self.verdict is Verdict.RUNTIME_ERROR and self.run.status >= 0 and not is_exception


def judge(command: Command, runner: Runner, case: Case) -> Result:
    ran = runner.run(command, case.args, case.stdin, len(case.stdout))
    verdict, headline = _verdict(case, ran, command)
    if verdict is Verdict.RUNTIME_ERROR:
        return _runtime_error(headline, case, ran)
    if verdict is Verdict.PRESENTATION_ERROR:
        if ran.stdout == case.stdout.replace(b"\r\n", b"\n"):
            return Result(verdict, headline, case, ran, every_report_notes=(
                "The fault is the stored file's: its expected output has CRLF line ends.",))
    return Result(verdict, headline, case, ran)


def _runtime_error(headline: str, case: Case, ran: Run) -> Result:
    result = Result(Verdict.RUNTIME_ERROR, headline, case, ran, one_line_notes=(headline,),
                    output_verdict=_output_verdict(case, ran))
    if result.has_wrong_status and result.output_verdict is Verdict.ACCEPTED and case.status == 0:
        note = "answer is right for this input, but main must return 0"
        return replace(result, full_report_notes=(f"The {note}.",),
                       one_line_notes=(f"{headline}: the {note}",))
    return result


def _verdict(case: Case, ran: Run, command: Command) -> tuple[Verdict, str]:
    if ran.printed_too_much:
        return Verdict.WRONG_ANSWER, "stopped for printing without end"
    if ran.held_too_much_memory:
        return Verdict.MEMORY_LIMIT, f"stopped for holding over {command.most_memory_mib} MiB"
    if ran.ran_too_long:
        return Verdict.TIME_LIMIT, f"stopped after {command.seconds:g} s"
    if ran.status < 0:
        return Verdict.RUNTIME_ERROR, f"signal {-ran.status}: {signal.strsignal(-ran.status)}"
    if ran.status != case.status:
        return Verdict.RUNTIME_ERROR, f"exit status {ran.status}, expected {case.status}"
    verdict = _output_verdict(case, ran)
    if verdict is Verdict.PRESENTATION_ERROR:
        return verdict, "only whitespace differs"
    if verdict is Verdict.WRONG_ANSWER:
        return verdict, ""
    if case.stderr_has == () and ran.stderr:
        return Verdict.WRONG_ANSWER, "standard error should be empty"
    for text in case.stderr_has or ():
        if text.encode() not in ran.stderr:
            return Verdict.WRONG_ANSWER, f"standard error lacks {text!r}"
    return Verdict.ACCEPTED, ""


def _output_verdict(case: Case, ran: Run) -> Verdict:
    if ran.stdout == case.stdout:
        return Verdict.ACCEPTED
    if _loosely(ran.stdout) == _loosely(case.stdout):
        return Verdict.PRESENTATION_ERROR
    return Verdict.WRONG_ANSWER


def _loosely(output: bytes) -> list[bytes]:
    """The lines as the judge's `diff -b -B` sees them."""
    return [re.sub(rb"\s+", b" ", line.rstrip()) for line in output.split(b"\n") if line.strip()]
