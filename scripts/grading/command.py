"""The command line of scripts/grade."""
from __future__ import annotations

import argparse
import errno
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

from .cases import CannotGrade, Case, load_cases
from .positions import all_positions, explanation
from .report import clear_progress, describe, show_progress
from .verdicts import ACCEPTED, judge_all

DEFAULT_CASES = Path(__file__).resolve().parents[2] / "testdata" / "judge"


def main() -> int:
    options = _parse_arguments()
    try:
        program = [_find_program(options.command[0]), *options.command[1:]]
        passed = True
        if options.cases or not options.all_positions:
            cases = load_cases(Path(options.cases or DEFAULT_CASES))
            passed = _grade_cases(program, cases, options.time_limit)
        if options.all_positions:
            passed = _grade_positions(program, options.time_limit) and passed
        return 0 if passed else 1
    except BrokenPipeError:
        os._exit(2)  # The reader has left; a normal exit would try to write to it again.
    except OSError as error:
        hint = " (compile it, or give it a #! line)" if error.errno == errno.ENOEXEC else ""
        print(f"grade: {error.filename or 'cannot go on'}: {error.strerror}{hint}", file=sys.stderr)
    except CannotGrade as error:
        print(f"grade: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


def _parse_arguments() -> argparse.Namespace:
    def seconds(text: str) -> float:
        if not float(text) > 0:
            raise ValueError
        return float(text)

    def folder(text: str) -> str:
        if not text:  # An unset shell variable must not select the default cases.
            raise ValueError
        return text

    parser = argparse.ArgumentParser(
        usage="%(prog)s [--cases DIR] [--all-positions] [--time-limit SECONDS] PROGRAM [ARG...]",
        description="Run PROGRAM on golden cases, as a strict judge would.", allow_abbrev=False,
        epilog="Exit status: 0 if every case passes, 1 if any fails, 2 if it could not grade.")
    parser.add_argument("--cases", metavar="DIR", type=folder,
                        help="a folder of NAME.in and NAME.out pairs (default: testdata/judge)")
    parser.add_argument("--all-positions", action="store_true",
                        help="try every deciding move out of every position, up to a first failure")
    parser.add_argument("--time-limit", metavar="SECONDS", type=seconds, default=2.0,
                        help="wall-clock time for each case (default: 2)")
    # One list, because argparse would swallow a "--" that follows a positional of its own.
    parser.add_argument("command", metavar="PROGRAM [ARG...]", nargs=argparse.REMAINDER,
                        help="the executable to grade, and its arguments")
    options = parser.parse_args()
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command:
        parser.error("name the program to grade")
    return options


def _find_program(name: str) -> str:
    found = shutil.which(name) or shutil.which(os.path.join(".", name))
    if found:
        return found
    if os.path.exists(name):
        raise CannotGrade(f"{name} is not an executable: compile it, or name its interpreter first")
    raise CannotGrade(f"{name}: no such program")


def _grade_cases(program: list[str], cases: list[Case], seconds: float) -> bool:
    failures = 0
    with closing(judge_all(program, cases, seconds)) as results:
        for result in results:
            print(describe(result), flush=True)
            failures += result.verdict != ACCEPTED
    print(f"{len(cases) - failures} passed, {failures} failed", flush=True)
    return failures == 0


def _grade_positions(program: list[str], seconds: float) -> bool:
    cases = all_positions()
    with closing(judge_all(program, cases, seconds, batch_size=25)) as results:
        for passed, result in enumerate(results):
            show_progress(passed, len(cases))
            if result.verdict != ACCEPTED:
                clear_progress()
                print(describe(result), explanation(result.case), sep="\n\n")
                print(f"{passed} passed, 1 failed, {len(cases) - passed - 1} skipped", flush=True)
                return False
    clear_progress()
    print(f"{len(cases)} passed, 0 failed", flush=True)
    return True
