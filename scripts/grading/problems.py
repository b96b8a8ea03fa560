"""All that differs between the two problems."""
from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from . import class_cases, drivers, referee
from .cases import Case, as_stored
from .excerpts import Excerpt, excerpt_of_bytes
from .sources import Source
from .text import show_progress
from .verdicts import Result, Verdict

TESTDATA = Path(__file__).resolve().parents[2] / "testdata"


@dataclass(frozen=True)
class Problem:
    cases: Path
    read_case: Callable[[str, Path, Path], Case]
    dialects: dict[str, str]  # by the language
    add_driver: Callable[[Source], str]  # returns why it cannot, if so
    command_note: str
    checks_calls: bool
    untidy_ends: dict[str, bytes]  # what a judge's data may have in place of a bare LF
    hint: Callable[[Source], str]  # for a solution that passes no case
    excerpt: Callable[[Case, bytes], Excerpt]
    explain: Callable[[Case, bytes], list[str]]
    oracle: str
    oracle_agrees: Callable[[Case, bytes], bool]

    def doubts(self, result: Result) -> list[str]:
        """Says so, if the stored answer is the wrong one."""
        case, output = result.case, result.run.stdout
        differs = result.verdict in (Verdict.WRONG_ANSWER, Verdict.PRESENTATION_ERROR)
        if case and differs and output not in (case.stdout, case.stdout.replace(b"\r\n", b"\n")):
            if self.oracle_agrees(case, output):
                return [f"{self.oracle} with the solution, and not with the stored answer."]
        return []

    def look_into(self, failure: Result | None) -> list[str]:
        """Adds any doubts to its causes, and returns an account of a wrong answer."""
        if not (failure and failure.case):
            return []
        show_progress("asking the referee")  # That may have to be built first.
        failure.causes += self.doubts(failure)
        is_wrong = failure.verdict is Verdict.WRONG_ANSWER
        return self.explain(failure.case, failure.run.stdout) if is_wrong else []


WINNING_CELL = Problem(
    cases=TESTDATA / "judge", read_case=as_stored,
    dialects={"C": "c99", "C++": "c++11", "Python": ""},
    add_driver=lambda _: "", command_note="", checks_calls=True,
    untidy_ends={"has no final LF": b"", "ends in CRLF": b"\r\n", "ends in a space": b" \n"},
    hint=drivers.hint_to_add_class, excerpt=excerpt_of_bytes,
    explain=lambda case, _: referee.explanation(case)[1:],
    oracle="ttt agrees", oracle_agrees=referee.agrees)

BOARD_CLASS = Problem(
    cases=TESTDATA / "class", read_case=class_cases.read_case,
    dialects={"C++": "c++17", "Python": ""},
    add_driver=drivers.add_driver, command_note="  # inside the grader's driver",
    checks_calls=False, untidy_ends={},
    hint=lambda _: "", excerpt=class_cases.excerpt, explain=class_cases.explain,
    oracle="The rules agree", oracle_agrees=class_cases.rules_agree)
