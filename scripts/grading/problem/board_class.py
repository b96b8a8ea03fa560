"""The m x m class, which the grader's driver plays."""
from __future__ import annotations

from pathlib import Path

from ..compile.source import Source
from ..run.case import Case
from . import class_cases, class_failures, class_source
from .base import TESTDATA, Problem
from .excerpts import Excerpt


class BoardClass(Problem):
    default_cases = TESTDATA / "class"
    dialects = {"C++": "c++17", "Python": ""}
    command_note = "  # inside the grader's driver"

    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        return class_cases.read_case(name, stdin, stdout)

    def prepare(self, source: Source) -> Source:
        return class_source.with_driver(source)

    def refusal(self, source: Source) -> str:
        if source.driver:
            return ""
        return "no class " + ", nor ".join(
            f"{name} with {method}" for name, method in class_source.METHODS.items())

    def hints(self, source: Source) -> list[str]:
        return []

    def excerpt(self, case: Case, output: bytes) -> Excerpt:
        return class_failures.excerpt(case, output)

    def explain(self, case: Case, output: bytes) -> tuple[str, ...]:
        return class_failures.explain(case, output)

    def second_opinion(self, case: Case, output: bytes) -> list[str]:
        if class_failures.rules_agree(case, output):
            return ["The rules agree with the solution, and not with the stored answer."]
        return []
