"""The command line of scripts/grade."""
from __future__ import annotations

import argparse
import copy
import os
from typing import Any, NoReturn

from .text import plain, write_to_stderr, write_to_stdout


def seconds(text: str) -> float:
    if not float(text) > 0:
        raise ValueError
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def path(text: str) -> str:
    if not text:  # An unset shell variable must not select the default.
        raise ValueError
    return text


CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
OPTIONS: dict[str, dict[str, Any]] = {
    "-h": dict(action="help", help=argparse.SUPPRESS),
    "--help": dict(action="help", help="show this help and exit"),
    "--class": dict(action="store_true", dest="is_class",
                    help="grade the m x m class (TicTacGame, or LeetCode's TicTacToe); "
                    "it must be in C++ or Python"),
    "--cases": dict(metavar="DIR", type=path, help="use the NAME.in and NAME.out files in this "
                    "folder (default: testdata/judge, or testdata/class)"),
    "--all-positions": dict(action="store_true", help="try every move that ends a game, from "
                            "every position; stop at the first failure"),
    "--csv": dict(metavar="FILE", type=path, help="also write each solution's marks to FILE"),
    "--time-limit": dict(metavar="SECONDS", type=seconds, default=2.0,
                         help="time on the clock for each case (default: %(default)g)"),
    "--jobs": dict(metavar="N", type=count, default=CORES or 1,
                   help="how many programs to run at once (default: one for each core)"),
}


class Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(
            prog="grade", allow_abbrev=False, add_help=False,
            usage="grade [OPTION...] SOLUTION...\n       grade [OPTION...] PROGRAM [ARG...]",
            description="Run solutions on test cases, and judge their output. A SOLUTION is a C, "
            "C++ or Python file, or a folder of such files. A PROGRAM is an executable. Every word "
            "after a PROGRAM goes to that program, so put the options first.",
            epilog="Exit status: 0 if all passed, 1 if anything failed, 2 if it could not grade.")
        for flag, settings in OPTIONS.items():
            self.add_argument(flag, **settings)
        # One list, because argparse would swallow a "--" that follows a positional of its own.
        self.add_argument("words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)

    def print_help(self, file: object = None) -> None:
        write_to_stdout(self.format_help())

    def error(self, message: str) -> NoReturn:
        write_to_stderr(f"{self.format_usage()}grade: error: {plain(message)}\n")
        self.exit(2)


def parse_leading_options() -> argparse.Namespace:
    """Leaves the rest in `words`, as a PROGRAM's arguments are its own."""
    options = Parser().parse_args()
    options.saw_double_dash = options.words[:1] == ["--"]
    if options.saw_double_dash:
        options.words = options.words[1:]
    if not options.words:
        Parser().error("name the program to grade, or a source file or a folder of them")
    return options


def with_later_options(leading: argparse.Namespace) -> argparse.Namespace:
    """Also reads the options among the `words`, which are then only the SOLUTIONs."""
    if leading.saw_double_dash:
        return leading
    options = copy.deepcopy(leading)
    names = []
    while options.words and options.words[0] != "--":
        if options.words[0].partition("=")[0] in OPTIONS:
            Parser().parse_args(options.words, options)  # It leaves the rest in `words`.
        else:
            names.append(options.words.pop(0))
    after_double_dash = options.words[1:]
    options.words = names + after_double_dash
    return options
