"""Judges a program on cases, using every core."""
from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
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


def judge_all(program: Sequence[str], cases: Sequence[Case], seconds: float,
              batch_size: int = 1) -> Generator[Result, None, None]:
    """Yields results in the order of the cases. Closing it drops those not yet started.

    Larger batches are faster, but each leaves out the cases after its first failure.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    batches = [cases[start:start + batch_size] for start in range(0, len(cases), batch_size)]
    # Threads would take turns at starting programs, which is most of the work.
    pool = ProcessPoolExecutor(cores, initializer=_follow_the_parent)
    try:
        for results in pool.map(partial(_judge_batch, program, seconds), batches):
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Makes a worker leave Ctrl-C to its parent, and end if the parent is killed."""
    def end_with_the_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_the_parent, daemon=True).start()
    signal.signal(signal.SIGINT, lambda *_: None)  # The program would inherit SIG_IGN.


def _judge_batch(program: Sequence[str], seconds: float, cases: Sequence[Case]) -> list[Result]:
    results = []
    for case in cases:
        results.append(judge(program, case, seconds))
        if results[-1].verdict != ACCEPTED:
            break
    return results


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
