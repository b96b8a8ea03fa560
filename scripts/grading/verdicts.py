"""Judges a program on cases, using every core."""
from __future__ import annotations

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generator, Sequence

from .cases import Case
from .runner import Run, run

ACCEPTED = "accepted"
# Output this far past the expected length is taken to be endless.
SPARE_OUTPUT_BYTES = 1 << 20


@dataclass(frozen=True)
class Result:
    case: Case
    run: Run
    verdict: str
    detail: str = ""


def judge(program: Sequence[str], case: Case, seconds: float) -> Result:
    ran = run([*program, *case.args], case.stdin, seconds, len(case.stdout) + SPARE_OUTPUT_BYTES)
    return Result(case, ran, *_verdict(case, ran, seconds))


def judge_all(program: Sequence[str], cases: Sequence[Case],
              seconds: float) -> Generator[Result, None, None]:
    """Yields results in the order of the cases. Closing it drops those not yet started."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        yield from pool.map(lambda case: judge(program, case, seconds), cases)
    finally:
        pool.shutdown(cancel_futures=True)


def _verdict(case: Case, ran: Run, seconds: float) -> tuple[str, str]:
    if ran.printed_too_much:
        return "wrong answer", "stopped for printing without end"
    if ran.ran_too_long:
        return "time limit", f"stopped after {seconds:g} s"
    if ran.status < 0:
        return "runtime error", f"signal {-ran.status}: {signal.strsignal(-ran.status)}"
    if ran.status != case.status:
        return "runtime error", f"exit status {ran.status}, expected {case.status}"
    if ran.stdout != case.stdout:
        if b"".join(ran.stdout.split()) == b"".join(case.stdout.split()):
            return "presentation error", "only whitespace differs"
        return "wrong answer", ""
    if case.stderr_has == () and ran.stderr:
        return "wrong answer", "standard error should be empty"
    for text in case.stderr_has or ():
        if text.encode() not in ran.stderr:
            return "wrong answer", f"standard error lacks {text!r}"
    return ACCEPTED, ""
