"""The two forms of scripts/grade, from the arguments to the exit status."""
from __future__ import annotations

import errno
import io
import os
import shlex
import subprocess
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from . import report
from .cases import DEFAULT_CASES, load_cases
from .options import OPTIONS, parse_arguments
from .programs import find_program
from .referee import all_positions, explanation
from .runner import Command
from .solutions import Plan, find_solutions, grade_solution
from .text import CannotGrade, say
from .toolchains import find_toolchain, language_of
from .trials import try_cases
from .verdicts import ACCEPTED, judge
from .workers import Workers


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every locale has every character.
    try:
        options = parse_arguments()
        with Workers(options.jobs) as workers:
            passed = (_grade_solutions if options.solutions else _grade_program)(workers, options)
        return 0 if passed else 1
    except BrokenPipeError:
        os._exit(2)  # The reader has left; a normal exit would try to write to it again.
    except OSError as error:
        hint = " (compile it, or give it a #! line)" if error.errno == errno.ENOEXEC else ""
        say(f"{error.filename or 'cannot go on'}: {error.strerror}{hint}")
    except (CannotGrade, subprocess.TimeoutExpired) as error:
        say(str(error))
    except KeyboardInterrupt:
        return 130
    return 2


def _grade_solutions(workers: Workers, options: Namespace) -> bool:
    sources = find_solutions(options.solutions)
    folder = Path(options.cases or DEFAULT_CASES)
    is_alone = len(sources) == 1
    plan = Plan(load_cases(folder), counts_failures=is_alone, seconds=options.time_limit,
                tries_untidy_input=folder.resolve() == DEFAULT_CASES,
                positions=all_positions() if options.all_positions else [])
    languages = sorted({language_of(source) for source in sources})
    toolchains = {language: find_toolchain(workers, language) for language in languages}
    for toolchain in toolchains.values():
        report.show_toolchain(toolchain, str(sources[0]) if is_alone else "FILE")

    tasks = [partial(grade_solution, workers, toolchains[language_of(source)], source.absolute(),
                     plan) for source in sources]
    if is_alone:  # Then its cases share the cores.
        grade = tasks[0]()
        report.show_grade(grade)
        return not grade.failures
    failed, path_columns = 0, max(map(report.columns, sources))
    workers.show_progress(0, len(sources))
    with closing(workers.map(lambda _, task: task(), tasks)) as grades:
        for done, (source, grade) in enumerate(zip(sources, grades), 1):
            report.show_grade_line(source, grade, path_columns)
            workers.show_progress(done, len(sources))
            failed += bool(grade.failures)
    report.show_totals(len(sources) - failed, failed)
    return failed == 0


def _grade_program(workers: Workers, options: Namespace) -> bool:
    command = Command(find_program(options.words, OPTIONS), options.time_limit)
    for_scripts = not sys.stdout.isatty()
    failed = 0
    if options.cases or not options.all_positions:
        folder = Path(options.cases or DEFAULT_CASES)
        cases = load_cases(folder)
        say(f"running {shlex.join(command.words)} on the cases in {folder}")
        if for_scripts:
            with closing(workers.map(partial(judge, command), cases)) as results:
                for result in results:
                    report.show_result(result, for_scripts)
                    failed += result.verdict != ACCEPTED
            report.show_totals(len(cases) - failed, failed)
        else:
            tally = try_cases(workers, command, cases, counts_failures=True)
            report.show_tally(tally)
            if tally.failures:
                return False

    if options.all_positions:
        cases = all_positions()
        say(f"running {shlex.join(command.words)} on all positions")
        tally = try_cases(workers, command, cases)
        failed += len(tally.failures)
        if for_scripts and tally.failures:
            report.show_result(tally.failures[0], for_scripts)
            report.show("", *explanation(cases[len(tally.passed)]), "")
            report.show_totals(len(tally.passed), 1, tally.skipped)
        else:
            report.show_tally(tally)
    return failed == 0
