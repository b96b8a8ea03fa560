"""The command line of scripts/grade."""
from __future__ import annotations

import argparse
import os
from typing import NoReturn

from .programs import is_program
from .text import plain

OPTIONS = ["--cases", "--all-positions", "--time-limit", "--jobs", "--help", "-h"]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(plain(message))


def parse_arguments() -> argparse.Namespace:
    """Sets `words` to the PROGRAM and its arguments, or else `solutions` to what it names."""
    parser = _parser()
    options = parser.parse_args()
    takes_options = options.words[:1] != ["--"]
    if not takes_options:
        del options.words[0]
    if not options.words:
        parser.error("name the program to grade, or a source file or a folder of them")
    options.solutions = []
    if is_program(options.words[0]):
        return options
    while options.words:
        if takes_options and options.words[0] == "--":
            takes_options = False
            del options.words[0]
        elif takes_options and options.words[0].partition("=")[0] in OPTIONS:
            parser.parse_args(options.words, options)
        else:
            options.solutions.append(options.words.pop(0))
    return options


def _parser() -> Parser:
    def seconds(text: str) -> float:
        if not float(text) > 0:
            raise ValueError
        return float(text)

    def count(text: str) -> int:
        if int(text) < 1:
            raise ValueError
        return int(text)

    def folder(text: str) -> str:
        if not text:  # An unset shell variable must not select the default cases.
            raise ValueError
        return text

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser = Parser(
        prog="grade", allow_abbrev=False,
        usage="grade [OPTION...] SOLUTION...\n       grade [OPTION...] PROGRAM [ARG...]",
        description="Grade solutions on golden cases, as a strict judge would. A SOLUTION is a C, "
        "C++ or Python file, or a folder of them. A PROGRAM is an executable, and every word after "
        "it is its own.",
        epilog="Exit status: 0 if all passed, 1 if anything failed, 2 if it could not grade.")
    parser.add_argument("--cases", metavar="DIR", type=folder,
                        help="a folder of NAME.in and NAME.out pairs (default: testdata/judge)")
    parser.add_argument("--all-positions", action="store_true",
                        help="try every deciding move out of every position, up to a first failure")
    parser.add_argument("--time-limit", metavar="SECONDS", type=seconds, default=2.0,
                        help="wall-clock time for each case (default: 2)")
    parser.add_argument("--jobs", metavar="N", type=count, default=cores or 1,
                        help="how many to run at once (default: all cores)")
    # One list, because argparse would swallow a "--" that follows a positional of its own.
    parser.add_argument("words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return parser
