"""The two forms of scripts/grade, from the arguments to the exit status."""
from __future__ import annotations

import errno
import io
import os
import shlex
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from . import report
from .cases import Case, load_cases
from .hand_ins import find_hand_ins
from .marks import Mark, check_marks_file, write_marks
from .options import OPTIONS, parse_later_options, parse_leading_options
from .problems import BOARD_CLASS, WINNING_CELL
from .programs import AS_SOURCES, find_program, is_program
from .referee import all_positions, explanation
from .runner import Command
from .solutions import Grade, Plan, grade_solution
from .sources import language_of
from .text import CannotGrade, say
from .toolchains import find_toolchain
from .trials import try_cases
from .verdicts import Verdict, judge
from .workers import Workers


def main() -> int:
    # A closed stream's number would go to the next file that is opened.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every locale has every character.
    try:
        options = parse_leading_options()
        if is_program(options.words[0], options.words[1:]):
            return 0 if _grade_program(options) else 1
        parse_later_options(options)
        return 0 if _grade_solutions(options) else 1
    except BrokenPipeError:
        os._exit(2)  # The reader has left; a normal exit would try to write to it again.
    except OSError as error:
        hint = " (compile it, or give it a #! line)" if error.errno == errno.ENOEXEC else ""
        say(f"{error.filename or 'cannot go on'}: {error.strerror}{hint}")
    except CannotGrade as error:
        say(str(error))
    except KeyboardInterrupt:
        return 130
    return 2


def _grade_solutions(options: Namespace) -> bool:
    if options.is_class and options.all_positions:
        raise CannotGrade("--all-positions is for the 3 x 3 problem, so it cannot go with --class")
    problem = BOARD_CLASS if options.is_class else WINNING_CELL
    hand_ins = find_hand_ins(options.words, problem.dialects, options.csv)
    sources, is_alone = hand_ins.solutions, len(hand_ins.solutions) == 1
    if options.csv:
        check_marks_file(options.csv, sources)
    folder = Path(options.cases or problem.cases)
    is_own_set = folder.resolve() == problem.cases
    cases = load_cases(folder, problem.read_case)

    with Workers(options.jobs) as workers:
        positions = all_positions() if options.all_positions else []
        toolchains = {language: find_toolchain(workers, language, problem.dialects[language])
                      for language in sorted(set(map(language_of, sources)))}
        for toolchain in toolchains.values():
            report.show_toolchain(problem, toolchain, str(sources[0]) if is_alone else "FILE")
        plan = Plan(problem, toolchains, cases, problem.untidy_ends if is_own_set else {},
                    positions, options.time_limit, is_full_report=is_alone,
                    goes_on_after_failure=is_alone or bool(options.csv))
        marks = ([_grade_one(workers, plan, sources[0])] if is_alone
                 else _grade_several(workers, plan, sources, doubts_cases=not is_own_set))

    if options.csv:
        write_marks(options.csv, marks + [Mark(path, Verdict.NO_SOURCE, 0, plan.total, reason)
                                          for path, reason in hand_ins.without_source.items()])
    return all(mark.verdict is Verdict.ACCEPTED for mark in marks)


def _grade_one(workers: Workers, plan: Plan, source: Path) -> Mark:
    """Its cases share the cores."""
    grade = grade_solution(workers, plan, source)
    report.show_grade(plan.problem, grade, plan.problem.look_into(grade.failure))
    return _mark(plan, source, grade)


def _grade_several(workers: Workers, plan: Plan, sources: list[Path],
                   doubts_cases: bool) -> list[Mark]:
    marks, path_columns = [], max(map(report.columns, sources))
    paths = [source.absolute() for source in sources]  # Workers change their folder.
    workers.show_progress(0, len(sources))
    with closing(workers.map(lambda _, path: grade_solution(workers, plan, path), paths)) as grades:
        for source, grade in zip(sources, grades):
            if doubts_cases and grade.failure:
                grade.failure.causes += plan.problem.doubts(grade.failure)
            mark = _mark(plan, source, grade)
            marks.append(mark)
            report.show_line(source, path_columns, mark.verdict, mark.reason)
            workers.show_progress(len(marks), len(sources))
    passed = sum(mark.verdict is Verdict.ACCEPTED for mark in marks)
    report.show_totals(passed, len(marks) - passed)
    return marks


def _mark(plan: Plan, source: Path, grade: Grade) -> Mark:
    """All that is kept of a grade, which may hold megabytes of output."""
    verdict, reason = report.summary(plan.problem, grade)
    passed = len(grade.golden.passed) + len(grade.positions.passed)
    return Mark(source, verdict, passed, plan.total, reason)


def _grade_program(options: Namespace) -> bool:
    words = find_program(options.words, OPTIONS)
    if options.is_class or options.csv:
        raise CannotGrade(f"--class and --csv take source files; {options.words[0]} is a program"
                          + (f", so {AS_SOURCES}" if language_of(words[0]) else ""))
    command, is_watched, passed = Command(words, options.time_limit), os.isatty(1), True
    with Workers(options.jobs) as workers:
        if options.cases or not options.all_positions:
            folder = Path(options.cases or WINNING_CELL.cases)
            cases = load_cases(folder)
            say(f"running {shlex.join(words)} on the cases in {folder}")
            passed = (_try_for_a_person(workers, command, cases, goes_on_after_failure=True)
                      if is_watched else _try_for_scripts(workers, command, cases, options.cases))
        if options.all_positions and (passed or not is_watched):
            cases = all_positions()
            say(f"running {shlex.join(words)} on all positions")
            passed &= (_try_for_a_person(workers, command, cases) if is_watched
                       else _try_positions_for_scripts(workers, command, cases))
    return passed


def _try_for_a_person(workers: Workers, command: Command, cases: list[Case],
                      goes_on_after_failure: bool = False) -> bool:
    tally = try_cases(workers, partial(judge, command), cases, goes_on_after_failure)
    board = WINNING_CELL.look_into(next(iter(tally.failures), None))
    report.show_tally(WINNING_CELL, tally, board)
    return not tally.failures


def _try_for_scripts(workers: Workers, command: Command, cases: list[Case],
                     doubts_cases: bool) -> bool:
    failed = 0
    with closing(workers.map(partial(judge, command), cases)) as results:
        for case, result in zip(cases, results):
            report.show_for_scripts(result)
            failed += result.verdict is not Verdict.ACCEPTED
            for doubt in WINNING_CELL.doubts(result) if doubts_cases else ():
                say(f"{case.name}: {doubt}")
    report.show_totals(len(cases) - failed, failed)
    return failed == 0


def _try_positions_for_scripts(workers: Workers, command: Command, cases: list[Case]) -> bool:
    tally = try_cases(workers, partial(judge, command), cases)
    for failure in tally.failures:
        report.show_for_scripts(failure)
        report.show("", *explanation(cases[len(tally.passed)]), "")
    report.show_totals(len(tally.passed), len(tally.failures), tally.skipped)
    return not tally.failures
