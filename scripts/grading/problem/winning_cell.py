"""The judge problem: a line of moves on 3 x 3, and the winning cell or `illegal move`."""
from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from ..compile.builds import BuildRules, Compilation
from ..compile.second_tries import like_an_old_gcc
from ..compile.source import Source
from ..compile.toolchains import Toolchain
from ..run.case import Case
from ..run.trials import Tally
from ..run.verdicts import Result, Verdict
from ..run.workers import Workers
from ..text import decoded, encoded
from . import class_source, outline, referee
from .base import TESTDATA, Problem
from .endings import goes_on_after_its_end
from .excerpts import Excerpt, excerpt_of_bytes
from .kinds import describe_failures
from .suspicions import Suspicion, answers_too_soon, misreads_the_last_move, reads_past_the_end

DIRECTIVE = re.compile(r"(?<![^\r\n])[\ufeff \t]*#[ \t]*"
                       r"(include|ifdef|ifndef|else|endif|undef|pragma[ \t]+(once|warning))\b"
                       r"[^\r\n]*")


class WinningCell(Problem):
    default_cases = TESTDATA / "judge"
    build_rules = BuildRules({"C": "c99", "C++": "c++11", "Python": ""},
                             refuses_calls=True, second_try=like_an_old_gcc)
    answer_verb = "printed"
    untidy_ends = {"has no final LF": b"", "ends in CRLF": b"\r\n", "ends in a space": b" \n"}

    def read_case(self, name: str, stdin: Path, stdout: Path) -> Case:
        return Case(name, stdin.read_bytes(), stdout.read_bytes())

    def prepare(self, workers: Workers, toolchain: Toolchain, source: Source) -> Source:
        """In C, GCC takes any space at the end of a DIRECTIVE. Clang takes only a plain one."""
        if source.language != "C" or toolchain.makes_warnings_errors:
            return source
        code = list(decoded(source.code))
        for line in DIRECTIVE.finditer(outline.without_comments(source)):
            for place in range(line.start() + len(line[0].rstrip()), line.end()):
                if not line.string[place].isascii():
                    code[place] = " "
        return replace(source, code=encoded("".join(code)))

    def warnings(self, source: Source, compilation: Compilation) -> list[str]:
        if not compilation.first_error:
            return []
        return ["it needs extra flags here, and the live judge may refuse it: "
                + compilation.first_error]

    def caveats(self, failed: set[Case], presentation_errors: set[Case]) -> list[str]:
        for subject, cases in [("Only", failed | presentation_errors),
                               ("Apart from its presentation errors, only", failed)]:
            if cases and all(map(goes_on_after_its_end, cases)):
                return [f"{subject} cases with moves after the end of the game fail. "
                        "The problem does not say whether its data has such moves."]
        return []

    def failed_kinds(self, tally: Tally) -> list[str]:
        """This speaks of the judge's build alone."""
        if tally.skipped or tally.failures[0].verdict is not Verdict.WRONG_ANSWER:
            return []
        failed = tally.cases_with_other_than(Verdict.UNDEFINED_BEHAVIOUR)
        passed_by_luck = tally.cases_with(Verdict.UNDEFINED_BEHAVIOUR) - failed
        return describe_failures([*tally.passed, *passed_by_luck], list(failed),
                                 tally.cases_with(Verdict.PRESENTATION_ERROR))

    def suspicions(self, failure: Result, source: Source, passed_no_case: bool) -> list[Suspicion]:
        return [*reads_past_the_end(failure, passed_no_case), *misreads_the_last_move(failure),
                *answers_too_soon(failure)]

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
