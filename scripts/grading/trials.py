"""Tries a program on many cases."""
from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain

from .cases import Case
from .runner import Command, Runner
from .verdicts import ACCEPTED, TIME_LIMIT, Result, judge
from .workers import Workers

MOST_TIME_OUTS = 3


@dataclass
class Tally:
    passed: list[Case] = field(default_factory=list)
    failures: list[Result] = field(default_factory=list)  # shortest input first
    skipped: int = 0


def try_cases(workers: Workers, command: Command, cases: list[Case],
              counts_failures: bool = False) -> Tally:
    """Stops at the first failure or, if it counts them, once too many have timed out."""
    def try_batch(runner: Runner, batch: list[Case]) -> list[Result | None]:
        failures: list[Result | None] = []
        for case in batch:
            result = judge(command, runner, case)
            failures.append(None if result.verdict == ACCEPTED else result)
            if failures[-1]:
                break
        return failures

    # Batches make few messages between processes, yet leave work for every core.
    size = 1 if counts_failures else len(cases) // 500 + 1
    batches = [cases[start:start + size] for start in range(0, len(cases), size)]
    tally, time_outs = Tally(skipped=len(cases)), 0
    with closing(workers.map(try_batch, batches)) as answers:
        for done, (case, failure) in enumerate(zip(cases, chain.from_iterable(answers))):
            if done % size == 0:
                workers.show_progress(done, len(cases))
            tally.skipped -= 1
            if not failure:
                tally.passed.append(case)
                continue
            tally.failures.append(failure)
            time_outs += failure.verdict == TIME_LIMIT
            if not counts_failures or time_outs == MOST_TIME_OUTS:
                break
    return tally
