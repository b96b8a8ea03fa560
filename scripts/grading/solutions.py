"""Finds source files, and takes each through every step of grading."""
from __future__ import annotations

import re
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from .builds import Build, build
from .cases import Case
from .folders import files_below
from .text import CannotGrade, decoded, say, some_of
from .toolchains import LANGUAGES, Toolchain, language_of
from .trials import Tally, try_cases
from .verdicts import Result
from .workers import Workers

# Judges' data often ends in one of these ways, in place of a bare LF.
UNTIDY_ENDS = {"has no final LF": b"", "ends in CRLF": b"\r\n", "ends in a space": b" \n"}


@dataclass(frozen=True)
class Plan:
    cases: list[Case]
    counts_failures: bool  # or else stops at the first
    seconds: float
    tries_untidy_input: bool
    positions: list[Case]


@dataclass
class Grade:
    golden: Tally
    positions: Tally | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def failures(self) -> list[Result]:
        return self.golden.failures + (self.positions.failures if self.positions else [])


def find_solutions(words: list[str]) -> list[Path]:
    solutions: list[Path] = []
    kinds = ", ".join(LANGUAGES)
    for word in words:
        path = Path(word)
        if not word or not path.exists():
            raise CannotGrade(f"{word}: no such file, folder or option")
        files = files_below(path) if path.is_dir() else [path]
        others = [str(file) for file in files if not language_of(file)]
        if len(others) == len(files):
            raise CannotGrade(f"{word}: no source file ({kinds}); name a program first, or alone")
        if others:
            say(f"not graded, as they are not source files: {some_of(others)}")
        solutions += filter(language_of, files)
    return list(dict.fromkeys(solutions))


def grade_solution(workers: Workers, toolchain: Toolchain, source: Path, plan: Plan) -> Grade:
    folder = Path(tempfile.mkdtemp(dir=workers.scratch))
    built = build(workers, toolchain, source, folder, plan.seconds)
    grade = (_grade_build(workers, built, plan) if isinstance(built, Build)
             else Grade(Tally(failures=[built])))
    if isinstance(built, Build) and toolchain.check_flags and not built.checked:
        grade.warnings.append("the checked build failed to compile, so all checks were left out")
    for failure in grade.failures:  # A traceback should name the file as its author knows it.
        failure.run.stderr = failure.run.stderr.replace(bytes(folder) + b"/./", b"")
    shutil.rmtree(folder, ignore_errors=True)
    return grade


def _grade_build(workers: Workers, built: Build, plan: Plan) -> Grade:
    golden = try_cases(workers, built.program, plan.cases, plan.counts_failures)
    if built.checked:
        checked = try_cases(workers, built.checked, golden.passed, plan.counts_failures)
        failures = golden.failures + [_as_undefined(built, result) for result in checked.failures]
        failures.sort(key=lambda result: len(result.case.stdin) if result.case else 0)
        golden = Tally(checked.passed, failures, golden.skipped + checked.skipped)

    grade = Grade(golden)
    if golden.failures:
        return grade
    for cause, end in UNTIDY_ENDS.items() if plan.tries_untidy_input else ():
        untidy = [replace(case, stdin=case.stdin.removesuffix(b"\n") + end) for case in plan.cases]
        for failure in try_cases(workers, built.program, untidy).failures:
            grade.warnings.append(f"{failure.verdict} if the input {cause}")
    if plan.positions:
        grade.positions = try_cases(workers, built.program, plan.positions)
    return grade


def _as_undefined(built: Build, result: Result) -> Result:
    """Replaces a sanitizer's long report with its finding and the source line."""
    report, name = decoded(result.run.stderr), built.source.name
    finding = re.search(r"runtime error: (.*)|SUMMARY: AddressSanitizer: (\S+)", report)
    cause = (finding[1] or finding[2]) if finding else result.detail or "the answer changes"
    notes = [f"It passes only by luck. In a build with checks: {cause}"]
    if not finding:
        notes.append("That build fills unset variables with junk: is one read before it is set?")
    elif place := re.search(rf"(?:^|[/ ]){re.escape(name)}:(\d+)", report, re.MULTILINE):
        lines = built.source.read_bytes().splitlines()[int(place[1]) - 1:]
        notes.append(f"{name}:{place[1]}: {decoded(b''.join(lines[:1])).strip()}")
    return Result("undefined behaviour", "", notes, result.case, replace(result.run, stderr=b""))
