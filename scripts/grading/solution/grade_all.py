"""Grades all that was handed in, and gives the report and the marks."""
from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from .. import report
from ..compile.source import language_of
from ..compile.toolchains import find_toolchain
from ..compile.tools import MachineFault
from ..diagnosis import finish
from ..problem.base import Problem
from ..problem.board_class import BoardClass
from ..problem.case_folders import load_cases
from ..problem.referee import all_positions
from ..problem.winning_cell import WinningCell
from ..run.runner import Runner
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from ..text import CannotGrade, say
from .grade_one import Grade, Plan, grade_solution
from .hand_ins import find_hand_ins
from .marks import Mark, check_marks_file, write_marks


def grade_solutions(options: Namespace) -> bool:
    """Returns whether all passed."""
    if options.is_class and options.all_positions:
        raise CannotGrade("--all-positions is for the 3 x 3 problem, so it cannot go with --class")
    problem: Problem = BoardClass() if options.is_class else WinningCell()
    hand_ins = find_hand_ins(options.words, problem, options.csv)
    paths = hand_ins.solutions
    is_alone = len(paths) == 1
    if options.csv:
        check_marks_file(options.csv, paths)
    folder = Path(options.cases or problem.default_cases)
    cases = load_cases(folder, problem.read_case)

    with Workers(options.jobs) as workers:
        positions = all_positions() if options.all_positions else []
        dialects = problem.build_rules.dialects
        toolchains = {language: find_toolchain(workers, language, dialects[language])
                      for language in sorted(set(map(language_of, paths)))}
        for toolchain in toolchains.values():
            report.show_toolchain(problem, toolchain, str(paths[0]) if is_alone else "FILE")
        plan = Plan(problem, toolchains, cases, positions, options.time_limit,
                    has_default_cases=folder.resolve() == problem.default_cases,
                    is_full_report=is_alone)
        if is_alone:
            marks = [_grade_alone(workers, plan, paths[0])]
        else:
            marks = _grade_several(workers, plan, paths)

    if not_graded := len(paths) - len(marks):
        raise CannotGrade(f"{not_graded} of {len(paths)} solutions could not be graded"
                          + (f", so {options.csv} was not written" if options.csv else ""))
    if options.csv:
        missing = [Mark(path, Verdict.NO_SOURCE, 0, plan.total, reason)
                   for path, reason in hand_ins.without_source.items()]
        write_marks(options.csv, marks + missing)
    if any(Path(word) in hand_ins.without_source for word in options.words):
        return False  # It was asked for by name, and has not passed.
    return all(mark.verdict is Verdict.ACCEPTED for mark in marks)


def _grade_alone(workers: Workers, plan: Plan, path: Path) -> Mark:
    """Its cases share the cores."""
    grade = grade_solution(workers, plan, path)
    failure = _finished_failure(plan, grade)
    report.show(*grade.remarks)
    report.show_warnings(grade.warnings)
    for tally in grade.tallies:
        if failure and tally.failures:
            report.show_failures(plan.problem, failure, tally)
        report.show_totals(len(tally.passed), tally.failed_count, tally.skipped)
    return _mark(plan, path, grade, failure)


def _grade_several(workers: Workers, plan: Plan, paths: list[Path]) -> list[Mark]:
    """Each solution has one core. One that cannot be graded here gets no mark."""
    def grade_or_say_why_not(_: Runner, path: Path) -> Grade | str:
        try:
            return grade_solution(workers, plan, path)
        except MachineFault as fault:  # It may be this solution's doing, so the others go on.
            return str(fault)

    if plan.has_default_cases:
        report.show(*plan.problem.titles(None))
    marks = []
    path_columns = max(map(report.columns, paths))
    absolute_paths = [path.absolute() for path in paths]  # Workers change their folder.
    workers.show_progress(0, len(paths))
    with closing(workers.map(grade_or_say_why_not, absolute_paths)) as grades:
        for done, (path, grade) in enumerate(zip(paths, grades), 1):
            if isinstance(grade, Grade):
                mark = _mark(plan, path, grade, _finished_failure(plan, grade))
                marks.append(mark)
                report.show_line(path, path_columns, mark.verdict, mark.reason)
            else:
                say(f"{path}: not graded: {grade}")
            workers.show_progress(done, len(paths))
    passed = sum(mark.verdict is Verdict.ACCEPTED for mark in marks)
    report.show_totals(passed, len(marks) - passed, skipped=len(paths) - len(marks))
    return marks


def _finished_failure(plan: Plan, grade: Grade) -> Result | None:
    if not grade.failure:
        return None
    return finish(grade.tallies[-1], plan.problem, grade.clues, plan.is_full_report,
                  doubts_stored_answers=plan.is_full_report or not plan.has_default_cases)


def _mark(plan: Plan, path: Path, grade: Grade, failure: Result | None) -> Mark:
    """All that is kept of a grade, which may hold megabytes of output."""
    verdict = failure.verdict if failure else Verdict.ACCEPTED
    passed = sum(len(tally.passed) for tally in grade.tallies)
    reason = report.reason(plan.problem, failure, grade.tallies[-1], grade.warnings)
    return Mark(path, verdict, passed, grade.total, reason)
