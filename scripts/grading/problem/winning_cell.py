"""The judge problem: a line of moves on 3 x 3, and the winning cell or `illegal move`."""
from __future__ import annotations

from pathlib import Path

from ..compile.source import Source
from ..run.case import Case
from . import class_source, referee
from .base import TESTDATA, Problem
from .excerpts import Excerpt, excerpt_of_bytes


class WinningCell(Problem):
    default_cases = TESTDATA / "judge"
    dialects = {"C": "c99", "C++": "c++11", "Python": ""}
    refuses_calls = True
    untidy_ends = {"has no final LF": b"", "ends in CRLF": b"\r\n", "ends in a space": b" \n"}

    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        return Case(name, stdin.read_bytes(), stdout.read_bytes())

    def hints(self, source: Source) -> list[str]:
        return class_source.hint_to_add_class(source)

    def excerpt(self, case: Case, output: bytes) -> Excerpt:
        return excerpt_of_bytes(case, output)

    def explain(self, case: Case, output: bytes) -> tuple[str, ...]:
        return tuple(referee.explanation(case)[1:])  # without ttt's own heading

    def second_opinion(self, case: Case, output: bytes) -> list[str]:
        if referee.agrees(case, output):
            return ["ttt agrees with the solution, and not with the stored answer."]
        return []
