"""The m x m class, which the grader's driver plays."""
from __future__ import annotations

from pathlib import Path

from ..compile.builds import BuildRules, Compilation
from ..compile.compiler_warnings import lines_without_return
from ..compile.second_tries import with_newest_dialect
from ..compile.source import Source
from ..compile.toolchains import Toolchain
from ..run.case import Case
from ..run.verdicts import Result
from ..run.workers import Workers
from . import class_cases, class_failures, class_source
from .base import TESTDATA, Problem
from .class_source import LEETCODE, VARIANTS, variant_of
from .excerpts import Excerpt
from .own_main import without_own_main
from .plug_ins import as_submitted
from .suspicions import Suspicion, keeps_an_earlier_board
from .whole_game import whole_game

# LeetCode takes these too, so people try them here.
OTHER_LANGUAGES = {".c": "C", ".cs": "C#", ".go": "Go", ".java": "Java", ".js": "JavaScript",
                   ".kt": "Kotlin", ".php": "PHP", ".rb": "Ruby", ".rs": "Rust", ".scala": "Scala",
                   ".swift": "Swift", ".ts": "TypeScript"}


class BoardClass(Problem):
    default_cases = TESTDATA / "class"
    build_rules = BuildRules({"C++": "c++17", "Python": ""},
                             refuses_calls=False, second_try=with_newest_dialect)
    command_note = "  # inside the grader's driver"
    answer_verb = "returned"

    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        return class_cases.read_case(name, stdin, stdout)

    def languages_not_taken(self, files: list[Path]) -> list[str]:
        endings = {file.suffix.lower() for file in files}
        names = [name for ending, name in OTHER_LANGUAGES.items() if ending in endings]
        return [f"--class takes C++ and Python, not {' or '.join(names)}"] if names else []

    def prepare(self, workers: Workers, toolchain: Toolchain, source: Source) -> Source:
        source = as_submitted(source)
        variant = variant_of(source)
        if not variant:
            return source
        source = class_source.with_driver(source, variant)
        return without_own_main(workers, toolchain, source) if source.language == "C++" else source

    def refusal(self, source: Source) -> str:
        if source.driver:
            return ""
        return "no class " + ", nor ".join(
            f"{variant.name} with {variant.method}" for variant in VARIANTS)

    def titles(self, source: Source | None) -> list[str]:
        return [f"Problem: {variant.title}" for variant in VARIANTS
                if source is None or variant == variant_of(source)]

    def promised_cases(self, source: Source, cases: list[Case]) -> list[Case]:
        variant = variant_of(source)
        if not variant:
            return cases
        return [case for case in cases
                if all(variant.smallest <= size <= variant.largest
                       for size in class_cases.sizes_in(case))]

    def whole_game(self, source: Source) -> Case | None:
        variant = variant_of(source)
        return whole_game(variant.largest) if variant else None

    def warnings(self, source: Source, compilation: Compilation) -> list[str]:
        if source.language != "C++" or variant_of(source) != LEETCODE:
            return []
        faults = [(line, "a function that can end without its return")
                  for line in lines_without_return(compilation.run)]
        if source.line_of_own_main:
            faults.append((source.line_of_own_main, "a file with its own main"))
        return [f"{source.name}:{line}: LeetCode refuses to compile {fault}"
                for line, fault in faults]

    def suspicions(self, failure: Result, source: Source, passed_no_case: bool) -> list[Suspicion]:
        return keeps_an_earlier_board(failure, source.language)

    def hints(self, source: Source) -> list[str]:
        return class_source.hint_about_names(source)

    def excerpt(self, case: Case, output: bytes) -> Excerpt:
        return class_failures.excerpt(case, output)

    def explain(self, case: Case, output: bytes) -> tuple[str, ...]:
        return class_failures.explain(case, output)

    def second_opinion(self, case: Case, output: bytes) -> list[str]:
        if class_failures.rules_agree(case, output):
            return ["The rules agree with the solution, and not with the stored answer."]
        return []
