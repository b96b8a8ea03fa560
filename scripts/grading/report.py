"""Results as text."""
from __future__ import annotations

import unicodedata
from collections import Counter
from pathlib import Path

from .excerpts import byte_rows
from .problems import Problem
from .solutions import Grade
from .text import decoded, literal, plain, show_progress
from .toolchains import Toolchain
from .trials import MOST_TIME_OUTS, Tally
from .verdicts import Result, Verdict

LONGEST_LINE = 160
STDERR_LINES, STDERR_LINES_BESIDE_A_BOARD = 5, 2
BYTES_FOR_SCRIPTS = 400


def show(*lines: str) -> None:
    show_progress("")
    for line in lines:
        print(plain(line), flush=True)


def show_totals(passed: int, failed: int, skipped: int = 0) -> None:
    show(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))


def show_toolchain(problem: Problem, toolchain: Toolchain, source: str) -> None:
    show(f"{toolchain.language}: {toolchain.shown(source)}{problem.command_note}",
         *(f"Checks left out, as {cause}: {', '.join(names)}"
           for cause, names in toolchain.checks_left_out.items()))


def show_for_scripts(result: Result) -> None:
    rows = []
    if result.case and result.verdict is not Verdict.ACCEPTED:
        rows = byte_rows(result.case, result.run.stdout, BYTES_FOR_SCRIPTS)
        if stderr := result.run.stderr:
            start = max(len(stderr) - BYTES_FOR_SCRIPTS, 0)
            rows.append(("stderr:", literal(stderr, BYTES_FOR_SCRIPTS, start)))
    _show_result(result, rows)


def show_tally(problem: Problem, tally: Tally, board: list[str]) -> None:
    """One screen: the shortest failure and its board, and counts of the rest."""
    if tally.failures:
        first, *others = tally.failures
        rows = problem.excerpt(first.case, first.run.stdout).rows if first.case else []
        most = STDERR_LINES_BESIDE_A_BOARD if board else STDERR_LINES
        stderr = decoded(first.run.stderr).rstrip().split("\n")[-most:] if first.run.stderr else []
        _show_result(first, rows + [("" if index else "stderr:", _cut(line))
                                    for index, line in enumerate(stderr)])
        show(*board, "")
        for verdict, count in Counter(result.verdict for result in others).items():
            example = next(result for result in others if result.verdict is verdict)
            show(f"{verdict.value}: {count} more, such as {_brief(problem, example)}")
    if tally.skipped and len(tally.failures) > 1:
        show(f"After {MOST_TIME_OUTS} time-outs, the other cases were skipped.")
    show_totals(len(tally.passed), len(tally.failures), tally.skipped)


def show_grade(problem: Problem, grade: Grade, board: list[str]) -> None:
    show(*(f"warning: {warning}" for warning in grade.warnings))
    for tally in (grade.golden, grade.positions):
        if tally.passed or tally.failures:
            show_tally(problem, tally, board)


def summary(problem: Problem, grade: Grade) -> tuple[Verdict, str]:
    if failure := grade.failure:
        texts = list(filter(None, [_brief(problem, failure), *map(_cut, failure.causes)]))
        return failure.verdict, "  ".join(texts or map(_cut, failure.notes[:1]))
    return Verdict.ACCEPTED, "; ".join(f"warning: {text}" for text in grade.warnings)


def show_line(source: Path, path_columns: int, verdict: Verdict, reason: str) -> None:
    padding = path_columns - columns(source)
    show(f"{source}{' ' * padding}  {verdict.value:<19}  {reason}".rstrip())


def columns(path: Path) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in plain(str(path)))


def _show_result(result: Result, rows: list[tuple[str, str]]) -> None:
    words = [result.case.name] if result.case else []
    if result.detail:
        words.append(f"({result.detail})" if result.case else result.detail)
    show(f"{result.verdict.value:<18}  {' '.join(words)}" if words else result.verdict.value,
         *(f"    {label:<10}{text}" for label, text in rows),
         *(f"    {_cut(note)}" for note in result.notes + result.causes))


def _brief(problem: Problem, result: Result) -> str:
    return problem.excerpt(result.case, result.run.stdout).brief if result.case else result.detail


def _cut(line: str) -> str:
    line = line[:LONGEST_LINE + 1].expandtabs(4)
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..."
