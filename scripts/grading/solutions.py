"""Takes a source file through every step of grading."""
from __future__ import annotations

import os
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from .builds import Build, build
from .cases import Case
from .causes import compiler_warnings, is_utf16, python_error
from .problems import Problem
from .sources import Source
from .text import decoded
from .toolchains import COMPILERS, Toolchain
from .trials import Tally, try_cases
from .verdicts import Result, Verdict, judge
from .workers import Workers


@dataclass(frozen=True)
class Plan:
    problem: Problem
    toolchains: dict[str, Toolchain]
    cases: list[Case]
    untidy_ends: dict[str, bytes]
    positions: list[Case]
    seconds: float
    goes_on_after_failure: bool
    is_full_report: bool

    @property
    def total(self) -> int:
        return len(self.cases) + len(self.positions)


@dataclass
class Grade:
    golden: Tally
    positions: Tally = field(default_factory=Tally)
    warnings: list[str] = field(default_factory=list)

    @property
    def failure(self) -> Result | None:
        return next(iter(self.golden.failures + self.positions.failures), None)


def grade_solution(workers: Workers, plan: Plan, path: Path) -> Grade:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            raise OSError(0, "not a plain file")
        code = path.read_bytes()
    except OSError as error:
        fault = f"cannot read it: {error.strerror}"
        return Grade(Tally(failures=[Result(Verdict.COMPILE_ERROR, fault)]))
    source = Source(path.name, code, Path(tempfile.mkdtemp(dir=workers.scratch)))
    built = build(workers, plan.problem, plan.toolchains[source.language], source, plan.seconds)
    grade = (_grade_build(workers, plan, built) if isinstance(built, Build)
             else Grade(Tally(failures=[built])))
    if failure := grade.failure:
        if plan.is_full_report and source.language in COMPILERS:
            failure.notes += _clues(workers, plan, source, built, failure)
        _add_causes(plan, source, failure, passed_none=not grade.golden.passed)
        failure.notes, failure.causes = (
            [*map(source.renamed, texts)] for texts in (failure.notes, failure.causes))
        failure.run.stderr = source.renamed(decoded(failure.run.stderr)).encode(
            errors="surrogateescape")
    shutil.rmtree(source.folder, ignore_errors=True)
    return grade


def _grade_build(workers: Workers, plan: Plan, built: Build) -> Grade:
    judge_program = partial(judge, built.program)
    golden = try_cases(workers, judge_program, plan.cases, plan.goes_on_after_failure)
    grade = Grade(golden, warnings=built.warnings)
    if built.checked:
        checked = try_cases(workers, built.checked.judge, golden.passed, plan.goes_on_after_failure)
        grade.warnings += dict.fromkeys(checked.warnings)
        if checked.failures:
            failures = sorted(golden.failures + checked.failures,
                              key=lambda result: len(result.case.stdin) if result.case else 0)
            grade.golden = Tally(checked.passed, failures, golden.skipped + checked.skipped)
    if grade.failure:
        return grade

    for cause, end in plan.untidy_ends.items():
        untidy = [replace(case, stdin=case.stdin.removesuffix(b"\n") + end) for case in plan.cases]
        for failure in try_cases(workers, judge_program, untidy).failures:
            grade.warnings.append(f"{failure.verdict.value} if the input {cause}")
    grade.positions = try_cases(workers, judge_program, plan.positions)
    return grade


def _clues(workers: Workers, plan: Plan, source: Source, built: Build | Result,
           failure: Result) -> list[str]:
    """These cost a run and a build, so only a report that has room for them asks."""
    if not isinstance(built, Build) and (built.run.ran_too_long or is_utf16(source.code)):
        return []
    notes = compiler_warnings(workers, plan.toolchains[source.language], source)
    may_name_a_line = failure.verdict in (Verdict.RUNTIME_ERROR, Verdict.WRONG_ANSWER)
    if isinstance(built, Build) and built.checked and failure.case and may_name_a_line:
        notes[:0] = list(workers.map(built.checked.notes_on, [failure.case]))[0]
    return notes


def _add_causes(plan: Plan, source: Source, failure: Result, passed_none: bool) -> None:
    if is_utf16(source.code):
        failure.detail, failure.notes = "", []
        failure.causes.append("The file is UTF-16: save it as UTF-8.")
    elif source.language == "Python" and failure.verdict is Verdict.RUNTIME_ERROR:
        # A full report shows the traceback itself.
        failure.causes += [] if plan.is_full_report else python_error(failure.run)
    if passed_none and (hint := plan.problem.hint(source)):
        failure.causes.append(hint)
