"""Tries a PROGRAM on the cases, with one report for a person and another for scripts."""
from __future__ import annotations

import os
import shlex
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from .. import report
from ..compile.source import language_of
from ..diagnosis import finish
from ..options import OPTIONS
from ..problem import referee
from ..problem.case_folders import load_cases
from ..problem.winning_cell import WinningCell
from ..run.case import Case
from ..run.runner import Command
from ..run.trials import try_cases
from ..run.verdicts import Verdict, judge
from ..run.workers import Workers
from ..text import CannotGrade, say
from .find import AS_SOURCES, find_program

PROBLEM = WinningCell()


def grade_program(options: Namespace) -> bool:
    """Returns whether it passed."""
    words = find_program(options.words, OPTIONS)
    if options.is_class or options.csv:
        advice = f", so {AS_SOURCES}" if language_of(words[0]) else ""
        raise CannotGrade(f"--class and --csv take source files; {options.words[0]} is a program"
                          + advice)
    command = Command(words, options.time_limit)
    is_on_terminal = os.isatty(1)
    passed = True
    with Workers(options.jobs) as workers:
        if options.cases or not options.all_positions:
            folder = Path(options.cases or PROBLEM.default_cases)
            cases = load_cases(folder, PROBLEM.read_case)
            say(f"running {shlex.join(words)} on the cases in {folder}")
            if is_on_terminal:
                passed = _try_for_a_person(workers, command, cases, stops_at_a_failure=False)
            else:
                passed = _try_for_scripts(workers, command, cases,
                                          doubts_stored_answers=options.cases is not None)
        if options.all_positions and (passed or not is_on_terminal):
            cases = referee.all_positions()
            say(f"running {shlex.join(words)} on all positions")
            if is_on_terminal:
                passed &= _try_for_a_person(workers, command, cases, stops_at_a_failure=True)
            else:
                passed &= _try_positions_for_scripts(workers, command, cases)
    return passed


def _try_for_a_person(workers: Workers, command: Command, cases: list[Case],
                      stops_at_a_failure: bool) -> bool:
    tally = try_cases(workers, partial(judge, command), cases, stops_at_a_failure)
    if tally.failures:
        failure = finish(tally, PROBLEM, clues=None, is_full_report=True)
        report.show_failures(PROBLEM, failure, tally)
    report.show_totals(len(tally.passed), tally.failed_count, tally.skipped)
    return not tally.failures


def _try_for_scripts(workers: Workers, command: Command, cases: list[Case],
                     doubts_stored_answers: bool) -> bool:
    failed = set()
    has_doubts = False
    with closing(workers.map(partial(judge, command), cases)) as results:
        for case, result in zip(cases, results):
            report.show_for_scripts(result)
            if result.verdict is not Verdict.ACCEPTED:
                failed.add(case)
            if doubts_stored_answers:
                for doubt in PROBLEM.doubts(result):
                    say(f"{case.name}: {doubt}")
                    has_doubts = True
    if not has_doubts:
        for caveat in PROBLEM.caveats(failed, presentation_errors=set()):
            say(caveat)
    report.show_totals(len(cases) - len(failed), len(failed))
    return not failed


def _try_positions_for_scripts(workers: Workers, command: Command, cases: list[Case]) -> bool:
    tally = try_cases(workers, partial(judge, command), cases, stops_at_a_failure=True)
    if tally.failures:
        report.show_for_scripts(tally.failures[0])
        report.show("", *referee.explanation(cases[len(tally.passed)]), "")
    report.show_totals(len(tally.passed), tally.failed_count, tally.skipped)
    return not tally.failures
