"""What the grader asks of a problem."""
from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path

from ..compile.source import Source
from ..run.case import Case
from ..run.verdicts import Result, Verdict
from .excerpts import Excerpt

TESTDATA = Path(__file__).resolve().parents[3] / "testdata"


class Problem(ABC):
    default_cases: Path
    dialects: dict[str, str]  # by each language that it takes
    command_note = ""  # follows the command in the report
    refuses_calls = False
    untidy_ends: dict[str, bytes] = {}  # what a judge's data may have in place of a bare LF

    @abstractmethod
    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        """Reads a pair of stored files."""

    def prepare(self, source: Source) -> Source:
        """Returns it as the judge would build it."""
        return source

    def refusal(self, source: Source) -> str:
        """Returns why a prepared source is no solution at all, if so."""
        return ""

    @abstractmethod
    def hints(self, source: Source) -> list[str]:
        """Returns advice for a solution that passes no case."""

    @abstractmethod
    def excerpt(self, case: Case, output: bytes) -> Excerpt:
        """Returns the part of a failed case that a person needs to see."""

    @abstractmethod
    def explain(self, case: Case, output: bytes) -> tuple[str, ...]:
        """Returns lines that say why the expected answer is the right one."""

    @abstractmethod
    def second_opinion(self, case: Case, output: bytes) -> list[str]:
        """Says so, if the rules give this output and not the stored one."""

    def doubts(self, result: Result) -> list[str]:
        """Says so, if the stored answer is the wrong one."""
        case, output = result.case, result.run.stdout
        if not case or result.verdict not in (Verdict.WRONG_ANSWER, Verdict.PRESENTATION_ERROR):
            return []
        if output in (case.stdout, case.stdout.replace(b"\r\n", b"\n")):
            return []
        return self.second_opinion(case, output)
