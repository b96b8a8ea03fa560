"""Tries a program on many cases."""
from __future__ import annotations

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Callable

from .case import Case
from .runner import Runner
from .verdicts import Result, Verdict
from .workers import Workers

MOST_TIME_OUTS = 3  # A run that is stopped for its memory counts as one.
# Each may be a megabyte. Of each group, a report shows the shortest failure and one more.
OUTPUTS_KEPT = 2


@dataclass
class Tally:
    """A case may have two failures: a presentation error, and undefined behaviour."""
    passed: list[Case] = field(default_factory=list)
    failures: list[Result] = field(default_factory=list)  # The first gives the verdict.
    skipped: int = 0
    warnings: list[Result] = field(default_factory=list)  # their cases count as passed
    time_outs: int = 0
    has_memory_stop: bool = False

    @property
    def skipped_after_time_outs(self) -> bool:
        """The positions are also skipped after their first failure."""
        return self.skipped > 0 and self.time_outs >= MOST_TIME_OUTS

    @property
    def failed_count(self) -> int:
        """A failed build has no case, and counts as one."""
        return len({result.case for result in self.failures})

    def cases_with(self, verdict: Verdict) -> set[Case]:
        return {result.case for result in self.failures
                if result.case and result.verdict is verdict}

    def cases_with_other_than(self, verdict: Verdict) -> set[Case]:
        return {result.case for result in self.failures
                if result.case and result.verdict is not verdict}

    def add_failure(self, result: Result) -> None:
        is_first = self.failures and precedence(result) < precedence(self.failures[0])
        self.failures.insert(0 if is_first else len(self.failures), result)


def precedence(failure: Result) -> tuple[bool, int]:
    """The shortest input comes first, but a presentation error must hide no other failure."""
    return (failure.verdict is Verdict.PRESENTATION_ERROR,
            len(failure.case.stdin) if failure.case else 0)


def try_cases(workers: Workers, judge: Callable[[Runner, Case], Result], cases: list[Case],
              stops_at_a_failure: bool) -> Tally:
    """Stops once too many have timed out, in any event."""
    # Each worker has its own, and meets its cases in order.
    kept: Counter[tuple[Verdict, Verdict | None]] = Counter()

    def without_needless_output(result: Result) -> Result:
        group = result.verdict, result.output_verdict
        kept[group] += 1
        if kept[group] <= OUTPUTS_KEPT:
            return result
        return replace(result, run=replace(result.run, stdout=b"", stderr=b""))

    def try_batch(runner: Runner, batch: list[Case]) -> list[Result | None]:
        results: list[Result | None] = []
        for case in batch:
            result = judge(runner, case)
            results.append(None if result.verdict is Verdict.ACCEPTED
                           else without_needless_output(result))
            if result.verdict not in (Verdict.ACCEPTED, Verdict.WARNING):
                break
        return results

    # Batches make few messages between processes, yet leave work for every core.
    size = len(cases) // 500 + 1 if stops_at_a_failure else 1
    batches = [cases[start:start + size] for start in range(0, len(cases), size)]
    tally = Tally(skipped=len(cases))
    with closing(workers.map(try_batch, batches)) as answers:
        for done, (case, result) in enumerate(zip(cases, chain.from_iterable(answers))):
            if done % size == 0:
                workers.show_progress(done, len(cases))
            tally.skipped -= 1
            if result is None:
                tally.passed.append(case)
            elif result.verdict is Verdict.WARNING:
                tally.passed.append(case)
                tally.warnings.append(result)
            else:
                tally.add_failure(result)
            if result and result.run.ran_out_of_time_or_memory:
                tally.time_outs += 1
                tally.has_memory_stop |= result.run.held_too_much_memory
            if tally.time_outs == MOST_TIME_OUTS or (tally.failures and stops_at_a_failure):
                break
    return tally
