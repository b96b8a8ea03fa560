"""Takes one source file through every step of grading."""
from __future__ import annotations

import os
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ..compile.builds import Build, Refusal, build
from ..compile.checked_build import Finding
from ..compile.compiler_warnings import compiler_warnings
from ..compile.source import Source
from ..compile.toolchains import COMPILERS, Toolchain
from ..hints import Clues
from ..problem.base import Problem
from ..problem.suspicions import Cause, Suspicion
from ..run.case import Case
from ..run.runner import Command, Runner
from ..run.trials import Tally, try_cases
from ..run.verdicts import Result, Verdict, judge
from ..run.workers import Workers
from ..tracebacks import Traceback


@dataclass(frozen=True)
class Plan:
    """What is the same for every solution."""
    problem: Problem
    toolchains: dict[str, Toolchain]  # by the language
    cases: list[Case]
    positions: list[Case]
    seconds: float
    has_default_cases: bool
    is_full_report: bool

    @property
    def total(self) -> int:
        return len(self.cases) + len(self.positions)


@dataclass(frozen=True)
class Grade:
    tallies: list[Tally]  # of the cases, and then of the positions if they were tried
    total: int  # how many there are for this solution, tried or not
    warnings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # on how it was graded, for a full report
    clues: Clues | None = None

    @property
    def failure(self) -> Result | None:
        failures = self.tallies[-1].failures  # No step follows one that fails.
        return failures[0] if failures else None


def grade_solution(workers: Workers, plan: Plan, path: Path) -> Grade:
    try:
        code = _read(path)
    except OSError as error:
        return _never_run(plan, Result(Verdict.COMPILE_ERROR, f"cannot read it: {error.strerror}"))
    folder = Path(tempfile.mkdtemp(dir=workers.scratch))
    try:
        source = Source(path.name, code, folder)
        source = plan.problem.prepare(workers, plan.toolchains[source.language], source)
        return _grade_source(workers, plan, source)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _read(path: Path) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe might never end.
        raise OSError(0, "not a plain file")
    return path.read_bytes()


def _never_run(plan: Plan, failure: Result) -> Grade:
    return Grade([Tally(failures=[failure])], plan.total)


def _grade_source(workers: Workers, plan: Plan, source: Source) -> Grade:
    remarks = []
    if plan.has_default_cases:
        plan = replace(plan, cases=plan.problem.promised_cases(source, plan.cases))
        remarks += plan.problem.titles(source)

    built = _build(workers, plan, source)
    if built.compilation and not built.compilation.has_failed:
        remarks += _remarks_on_second_try(plan, source, built.compilation.toolchain)
    if isinstance(built, Refusal):
        grade = _never_run(plan, built.result)
    else:
        grade = _try_build(workers, plan, source, built)
        if not grade.failure:
            warnings = map(source.renamed, plan.problem.warnings(source, built.compilation))
            return replace(grade, remarks=remarks, warnings=[*grade.warnings, *warnings])
    return replace(grade, remarks=remarks, clues=_clues(workers, plan, source, built, grade))


def _remarks_on_second_try(plan: Plan, source: Source, used: Toolchain) -> list[str]:
    first = plan.toolchains[source.language]
    if used.dialect_flag != first.dialect_flag:
        return [f"It does not compile with {first.dialect_flag}, "
                f"so it was built with {used.dialect_flag}."]
    if used.tool != first.tool:
        return [f"That command refuses it, so it was built with: {used.shown(source.name)}"]
    return []


def _build(workers: Workers, plan: Plan, source: Source) -> Build | Refusal:
    if refusal := plan.problem.refusal(source):
        return Refusal(Result(Verdict.COMPILE_ERROR, refusal))
    source.write()
    return build(workers, plan.problem.build_rules, plan.toolchains[source.language], source,
                 plan.seconds)


def _try_build(workers: Workers, plan: Plan, source: Source, built: Build) -> Grade:
    golden = try_cases(workers, partial(judge, built.program), plan.cases, stops_at_a_failure=False)
    if built.checked:
        golden = built.checked.check(workers, plan.cases, golden)
    warnings = built.warnings + list(dict.fromkeys(result.headline for result in golden.warnings))
    if golden.failures:
        return Grade([golden], plan.total, warnings)

    if plan.has_default_cases:
        warnings += _untidy_input_warnings(workers, plan, built)
        if game := plan.problem.whole_game(source):
            [result] = workers.map(partial(_judge_whole_game, built.program), [game])
            if result.verdict is Verdict.WARNING:
                warnings.append(result.headline)
            elif result.verdict is not Verdict.ACCEPTED:  # Only then does it count as a case.
                return Grade([replace(golden, failures=[result])], plan.total + 1, warnings)
    if not plan.positions:
        return Grade([golden], plan.total, warnings)
    positions = try_cases(workers, partial(judge, built.program), plan.positions,
                          stops_at_a_failure=True)
    return Grade([golden, positions], plan.total, warnings)


def _judge_whole_game(program: Command, runner: Runner, game: Case) -> Result:
    """We do not know the judge's limits, so going past ours is only a warning."""
    result = judge(program, runner, game)
    if result.verdict not in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT):
        return result
    if not game.stdout.startswith(result.run.stdout):  # It was wrong before it was stopped.
        return Result(Verdict.WRONG_ANSWER, "", game, result.run)
    moves = game.stdout.count(b"\n")
    is_slow = result.verdict is Verdict.TIME_LIMIT
    cause = "a move is too slow" if is_slow else "it needs too much memory"
    return Result(Verdict.WARNING,
                  f"{cause}: a whole game of {moves:,} moves was {result.headline}")


def _untidy_input_warnings(workers: Workers, plan: Plan, built: Build) -> list[str]:
    warnings = []
    for cause, end in plan.problem.untidy_ends.items():
        untidy = [replace(case, stdin=case.stdin.removesuffix(b"\n") + end) for case in plan.cases]
        tally = try_cases(workers, partial(judge, built.program), untidy, stops_at_a_failure=True)
        for failure in tally.failures:
            warnings.append(f"{failure.verdict.value} if the input {cause}")
    return warnings


def _clues(workers: Workers, plan: Plan, source: Source, built: Build | Refusal,
           grade: Grade) -> Clues:
    failure = grade.tallies[-1].failures[0]
    finding = _finding_of_checked_build(workers, plan, built, failure)
    notes = list(finding.full_report_notes)
    # This costs a build, so only a report that has room for the warnings asks.
    if plan.is_full_report and source.language in COMPILERS and not source.is_utf16:
        if built.compilation and not built.compilation.run.ran_too_long:
            notes += compiler_warnings(workers, built.compilation.toolchain, source,
                                       is_compile_error=built.compilation.has_failed)
    may_have_traceback = source.language == "Python" and failure.verdict is Verdict.RUNTIME_ERROR
    traceback = Traceback(failure.run.stderr if may_have_traceback else b"")
    passed_no_case = not grade.tallies[0].passed
    suspicions = plan.problem.suspicions(failure, source, passed_no_case)
    return Clues(plan.problem, source, traceback,
                 from_other_builds=tuple(notes), passed_no_case=passed_no_case,
                 on_the_crash=finding.one_line_notes if failure.died_of_a_signal else (),
                 confirmed=_confirmed_cause(workers, built, suspicions),
                 flags_define_online_judge=plan.toolchains[source.language].defines_online_judge)


def _confirmed_cause(workers: Workers, built: Build | Refusal,
                     suspicions: list[Suspicion]) -> Cause | None:
    if isinstance(built, Refusal):
        return None
    return next((suspicion.cause for suspicion in suspicions
                 if _is_confirmed(workers, built, suspicion)), None)


def _is_confirmed(workers: Workers, built: Build, suspicion: Suspicion) -> bool:
    results = list(workers.map(partial(judge, built.program), suspicion.cases))
    if not all(map(suspicion.is_confirmed_by, results)):
        return False
    if suspicion.needs_checked_build and built.checked:
        return not built.checked.try_cases(workers, suspicion.cases).failures
    return True


def _finding_of_checked_build(workers: Workers, plan: Plan, built: Build | Refusal,
                              failure: Result) -> Finding:
    """It costs a run, and a folder's line has room for it only after a signal."""
    may_name_a_line = failure.verdict in (Verdict.RUNTIME_ERROR, Verdict.WRONG_ANSWER)
    is_shown = failure.died_of_a_signal or (plan.is_full_report and may_name_a_line)
    if not (is_shown and isinstance(built, Build) and built.checked and failure.case):
        return Finding()
    [finding] = workers.map(built.checked.finding_on, [failure.case])
    return finding
