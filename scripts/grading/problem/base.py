"""What the grader asks of a problem."""
from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path

from ..compile.builds import BuildRules, Compilation
from ..compile.source import Source
from ..compile.toolchains import Toolchain
from ..run.case import Case
from ..run.trials import Tally
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from .excerpts import Excerpt
from .suspicions import Suspicion

TESTDATA = Path(__file__).resolve().parents[3] / "testdata"


class Problem(ABC):
    default_cases: Path
    build_rules: BuildRules
    command_note = ""  # follows the command in the report
    answer_verb: str  # says what a solution did with its answer
    untidy_ends: dict[str, bytes] = {}  # what a judge's data may have in place of a bare LF

    @abstractmethod
    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        """Reads a pair of stored files."""

    def languages_not_taken(self, files: list[Path]) -> list[str]:
        """Says so, if any of these files is in a language that the grader cannot take."""
        return []

    def prepare(self, workers: Workers, toolchain: Toolchain, source: Source) -> Source:
        """Returns it as the judge would build it."""
        return source

    def refusal(self, source: Source) -> str:
        """Returns why a prepared source is no solution at all, if so."""
        return ""

    def titles(self, source: Source | None) -> list[str]:
        """Where judges differ, says which one this source is held to. Without one, names all."""
        return []

    def promised_cases(self, source: Source, cases: list[Case]) -> list[Case]:
        """Returns those of the default cases that this source's own judge may have."""
        return cases

    def whole_game(self, source: Source) -> Case | None:
        """Returns the longest input that its judge may have, if the default cases lack it."""
        return None

    def warnings(self, source: Source, compilation: Compilation) -> list[str]:
        """For a solution that has passed: says so, if its judge may not compile it."""
        return []

    def caveats(self, failed: set[Case], presentation_errors: set[Case]) -> list[str]:
        """Says so, if the judge may have none of the failed cases."""
        return []

    def failed_kinds(self, tally: Tally) -> list[str]:
        """Says which kinds of case fail, if the tally shows that."""
        return []

    @abstractmethod
    def suspicions(self, failure: Result, source: Source, passed_no_case: bool) -> list[Suspicion]:
        """Returns causes that a second run could confirm. The first confirmed one is reported."""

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

    def describe_output(self, case: Case, output: bytes) -> str:
        return f"{self.answer_verb} {self.excerpt(case, output).actual}"

    def doubts(self, result: Result) -> list[str]:
        """Says so, if the stored answer is the wrong one."""
        case, output = result.case, result.run.stdout
        if not case or result.verdict not in (Verdict.WRONG_ANSWER, Verdict.PRESENTATION_ERROR):
            return []
        if output in (case.stdout, case.stdout.replace(b"\r\n", b"\n")):
            return []
        return self.second_opinion(case, output)
