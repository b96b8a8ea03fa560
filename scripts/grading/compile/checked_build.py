"""Runs the checked build, and decides whether a failure is its own or the solution's."""
from __future__ import annotations

import re
import signal
from dataclasses import dataclass, replace
from functools import partial

from ..run.case import Case
from ..run.runner import Command, Run, Runner
from ..run.trials import Tally, precedence, try_cases
from ..run.verdicts import Result, Verdict, judge
from ..run.workers import Workers
from ..text import decoded
from .sanitizers import ADDRESS_FLAG, JUNK_FLAG, STARTS, junk_command, zeros_command
from .source import PLACE, Source
from .toolchains import Toolchain
from .tools import run_tool

# The most telling first: a container or an uncaught exception aborts, which is then reported too.
FINDINGS = [r"\d: runtime error: (.*)", r"(?s)\nError: (.{0,400}?)\.\n", r": (Assertion .* failed)",
            r"(?:assertion|_LIBCPP_ASSERT) .* failed[.:] (.*)", r"(terminate called .*)",
            r"(terminating .* uncaught exception .*)", r"SUMMARY: AddressSanitizer: (\S+)"]
PLAINER_WORDS = {"SEGV": "it follows a null or stray pointer"}
ASK_ABOUT_JUNK = "That build fills unset variables with junk: is one read before it is set?"
JUNK_CHANGED_THE_RUN = "A build with junk in unset variables changed the run."


@dataclass(frozen=True)
class Finding:
    """What the checks say of a case that the judge's build has failed. It may be nothing."""
    full_report_notes: tuple[str, ...] = ()
    one_line_notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class CheckedBuild:
    source: Source
    toolchain: Toolchain
    program: Command  # the judge's build
    command: Command  # this one
    program_fails_a_case: bool = False
    presentation_errors: frozenset[Case] = frozenset()  # of the judge's build

    def check(self, workers: Workers, cases: list[Case], plain: Tally) -> Tally:
        """Takes the tally of the judge's build, and returns that of both builds. This one gets
        each case whose answer is right, apart from its presentation."""
        presentation_errors = frozenset(plain.cases_with(Verdict.PRESENTATION_ERROR))
        informed = replace(self, program_fails_a_case=bool(plain.failures),
                           presentation_errors=presentation_errors)
        to_check = presentation_errors.union(plain.passed)
        checked = informed.try_cases(workers, [case for case in cases if case in to_check])
        return _together(plain, checked)

    def try_cases(self, workers: Workers, cases: list[Case]) -> Tally:
        """For cases that the judge's build has passed, or failed only by their presentation."""
        tally = try_cases(workers, self._judge, cases, stops_at_a_failure=False)
        stopped = [result.case for result in tally.warnings
                   if result.case and result.run.ran_out_of_time_or_memory]
        failures = self._failures_with_junk(workers, stopped)
        failed = {failure.case for failure in failures}
        return replace(tally, passed=[case for case in tally.passed if case not in failed],
                       failures=tally.failures + failures,
                       warnings=[result for result in tally.warnings if result.case not in failed])

    def finding_on(self, runner: Runner, case: Case) -> Finding:
        result, finding = self._run(runner, case)
        if not finding:
            return Finding()
        return Finding((f"In a build with checks: {finding}", *self._place(result.run)),
                       (_with_its_line(finding, result.run),))

    def _judge(self, runner: Runner, case: Case) -> Result:
        result, finding = self._run(runner, case)
        if self._is_no_further_fault(result):
            return Result(Verdict.ACCEPTED)
        if excuse := self._excuse(result.run, finding):
            return Result(Verdict.WARNING, f"the checked build {excuse}, so not all was checked",
                          case, result.run)
        return self._undefined_behaviour(result, finding)

    def _is_no_further_fault(self, result: Result) -> bool:
        if result.verdict is Verdict.PRESENTATION_ERROR:
            return result.case in self.presentation_errors
        return result.verdict is Verdict.ACCEPTED

    def _run(self, runner: Runner, case: Case) -> tuple[Result, str]:
        """Returns the result, and the fault that a check has named, if any."""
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

    def _excuse(self, ran: Run, finding: str) -> str:
        names_crashes = ADDRESS_FLAG in self.toolchain.check_flags
        if finding == "stack-overflow" or (ran.status == -signal.SIGSEGV and not names_crashes):
            return "ran out of stack (its frames are larger)"
        if ran.ran_too_long:
            return "ran out of time (it is much slower)"
        if ran.held_too_much_memory:
            return "ran out of memory (it needs more)"
        return ""

    def _failures_with_junk(self, workers: Workers, cases: list[Case]) -> list[Result]:
        """A stop may come from the checks, which can make a binary search linear, or from a
        loop on an unset variable. A build with the junk and no checks tells the two apart."""
        if not cases or JUNK_FLAG not in self.toolchain.check_flags:
            return []
        build = self.toolchain.build_command(self.source.main, "with-junk", JUNK_FLAG)
        if run_tool(workers, build).status != 0:
            return []
        with_junk = junk_command(self.program, self.source.folder / "with-junk")
        results = workers.map(partial(self._judge_with_junk, with_junk), cases)
        return [result for result in results if result]

    def _judge_with_junk(self, with_junk: Command, runner: Runner, case: Case) -> Result | None:
        result = judge(with_junk, runner, case)
        deciding = result
        if result.run.ran_out_of_time_or_memory and _may_only_reserve(with_junk, runner, case):
            # With nothing filled, a right solution needs no more than in the judge's build.
            deciding = judge(replace(self.program, words=with_junk.words), runner, case)
        if self._is_no_further_fault(deciding):
            return None
        if deciding.run.ran_too_long and judge(self.program, runner, case).run.ran_too_long:
            return None  # The machine has become slow, for the judge's build too.
        return self._undefined_behaviour(result, finding="")

    def _undefined_behaviour(self, result: Result, finding: str) -> Result:
        cause = finding or result.headline or "the answer changes"
        notes = self._place(result.run) if finding else [ASK_ABOUT_JUNK]
        summary = _with_its_line(finding, result.run) if finding else JUNK_CHANGED_THE_RUN
        if result.case in self.presentation_errors:
            lucky = "Apart from whitespace, its answer is right"
        else:
            lucky = "It passes this case" if self.program_fails_a_case else "It passes"
        return Result(Verdict.UNDEFINED_BEHAVIOUR, "", result.case, replace(result.run, stderr=b""),
                      (f"{lucky} only by luck. In a build with checks: {cause}", *notes),
                      one_line_notes=(summary,))

    def _place(self, ran: Run) -> list[str]:
        line = _line_of_fault(ran)
        return [f"{self.source.name}:{line}: {self.source.line(line)}"] if line else []


def _together(plain: Tally, checked: Tally) -> Tally:
    if not checked.failures:
        return replace(plain, warnings=checked.warnings)
    passed_plain = set(plain.passed)
    passed = [case for case in checked.passed if case in passed_plain]
    # A presentation error has failed already, so it is not skipped if it goes unchecked.
    unchecked = passed_plain.difference(passed, checked.cases_with(Verdict.UNDEFINED_BEHAVIOUR))
    failures = sorted(plain.failures + checked.failures, key=precedence)
    return Tally(passed, failures, plain.skipped + len(unchecked), checked.warnings,
                 time_outs=max(plain.time_outs, checked.time_outs),
                 has_memory_stop=plain.has_memory_stop or checked.has_memory_stop)


def _may_only_reserve(with_junk: Command, runner: Runner, case: Case) -> bool:
    """To fill what a solution only reserves takes memory and time, with zeros as with junk. So a
    solution that only the junk stops has read it."""
    return judge(zeros_command(with_junk), runner, case).run.ran_out_of_time_or_memory


def _with_its_line(finding: str, ran: Run) -> str:
    line = _line_of_fault(ran)
    return f"line {line}: {finding}" if line else finding


def _line_of_fault(ran: Run) -> int | None:
    place = re.search(PLACE, decoded(ran.stderr))
    return int(place[1]) if place else None
