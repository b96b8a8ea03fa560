"""Takes one source file through every step of grading."""
from __future__ import annotations

import os
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ..compile.builds import Build, build
from ..compile.diagnostics import compiler_warnings
from ..compile.source import Source
from ..compile.toolchains import COMPILERS, Toolchain
from ..diagnosis import Clues
from ..problem.base import Problem
from ..run.case import Case
from ..run.trials import Tally, try_cases
from ..run.verdicts import Result, Verdict, judge
from ..run.workers import Workers


@dataclass(frozen=True)
class Plan:
    """What is the same for every solution."""
    problem: Problem
    toolchains: dict[str, Toolchain]  # by the language
    cases: list[Case]
    positions: list[Case]
    seconds: float
    has_default_cases: bool
    goes_on_after_failure: bool
    is_full_report: bool

    @property
    def total(self) -> int:
        return len(self.cases) + len(self.positions)


@dataclass(frozen=True)
class Grade:
    tallies: list[Tally]  # of the cases, and then of the positions if they were tried
    warnings: list[str] = field(default_factory=list)
    clues: Clues = Clues()

    @property
    def failure(self) -> Result | None:
        failures = self.tallies[-1].failures  # No step follows one that fails.
        return failures[0] if failures else None


def grade_solution(workers: Workers, plan: Plan, path: Path) -> Grade:
    try:
        code = _read(path)
    except OSError as error:
        return _never_run(Result(Verdict.COMPILE_ERROR, f"cannot read it: {error.strerror}"))
    source = plan.problem.prepare(
        Source(path.name, code, Path(tempfile.mkdtemp(dir=workers.scratch))))
    built = _build(workers, plan, source)
    grade = _try_build(workers, plan, built) if isinstance(built, Build) else _never_run(built)
    if grade.failure:
        notes = _notes_from_other_builds(workers, plan, source, built, grade.failure)
        grade = replace(grade, clues=Clues(source, passed_no_case=not grade.tallies[0].passed,
                                           from_other_builds=tuple(notes)))
    shutil.rmtree(source.folder, ignore_errors=True)
    return grade


def _read(path: Path) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe might never end.
        raise OSError(0, "not a plain file")
    return path.read_bytes()


def _never_run(failure: Result) -> Grade:
    return Grade([Tally(failures=[failure])])


def _build(workers: Workers, plan: Plan, source: Source) -> Build | Result:
    source.write()
    if refusal := plan.problem.refusal(source):
        return Result(Verdict.COMPILE_ERROR, refusal)
    return build(workers, plan.toolchains[source.language], source, plan.seconds,
                 refuses_calls=plan.problem.refuses_calls)


def _try_build(workers: Workers, plan: Plan, built: Build) -> Grade:
    golden = _try_golden_cases(workers, plan, built)
    warnings = built.warnings + list(dict.fromkeys(golden.warnings))
    if golden.failures:
        return Grade([golden], warnings)
    if plan.has_default_cases:
        warnings += _untidy_input_warnings(workers, plan, built)
    if not plan.positions:
        return Grade([golden], warnings)
    positions = try_cases(workers, partial(judge, built.program), plan.positions)
    return Grade([golden, positions], warnings)


def _try_golden_cases(workers: Workers, plan: Plan, built: Build) -> Tally:
    """The cases that the judge's build passes run again in the checked build."""
    plain = try_cases(workers, partial(judge, built.program), plan.cases,
                      plan.goes_on_after_failure)
    if not built.checked:
        return plain
    checked = try_cases(workers, built.checked.judge, plain.passed, plan.goes_on_after_failure)
    if not checked.failures:
        return replace(plain, warnings=checked.warnings)
    failures = sorted(plain.failures + checked.failures,
                      key=lambda result: len(result.case.stdin) if result.case else 0)
    return Tally(checked.passed, failures, plain.skipped + checked.skipped, checked.warnings)


def _untidy_input_warnings(workers: Workers, plan: Plan, built: Build) -> list[str]:
    warnings = []
    for cause, end in plan.problem.untidy_ends.items():
        untidy = [replace(case, stdin=case.stdin.removesuffix(b"\n") + end) for case in plan.cases]
        for failure in try_cases(workers, partial(judge, built.program), untidy).failures:
            warnings.append(f"{failure.verdict.value} if the input {cause}")
    return warnings


def _notes_from_other_builds(workers: Workers, plan: Plan, source: Source, built: Build | Result,
                             failure: Result) -> list[str]:
    """These cost a run and a build, so only a report that has room for them asks."""
    if not plan.is_full_report or source.language not in COMPILERS or source.is_utf16:
        return []
    if not isinstance(built, Build) and built.run.ran_too_long:
        return []
    notes = []
    may_name_a_line = failure.verdict in (Verdict.RUNTIME_ERROR, Verdict.WRONG_ANSWER)
    if isinstance(built, Build) and built.checked and failure.case and may_name_a_line:
        [notes] = workers.map(built.checked.notes_on, [failure.case])
    return notes + compiler_warnings(workers, plan.toolchains[source.language], source)
