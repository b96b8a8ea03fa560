"""Results as text."""
from __future__ import annotations

import os
import unicodedata
from collections import Counter
from pathlib import Path

from .referee import explanation
from .solutions import Grade
from .text import decoded, literal, plain, show_progress
from .toolchains import Toolchain
from .trials import MOST_TIME_OUTS, Tally
from .verdicts import ACCEPTED, Result

LONGEST_LINE = 160
STDERR_LINES = 5
BYTES_SHOWN, BYTES_FOR_SCRIPTS = 60, 400


def show(*lines: str) -> None:
    show_progress("")
    for line in lines:
        print(plain(line), flush=True)


def show_totals(passed: int, failed: int, skipped: int = 0) -> None:
    show(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))


def show_toolchain(toolchain: Toolchain, source: str) -> None:
    show(f"{toolchain.language}: {toolchain.describe(source)}")
    if toolchain.missing_checks:
        show(f"Checks left out, as this compiler lacks them: {', '.join(toolchain.missing_checks)}")


def show_result(result: Result, for_scripts: bool = False) -> None:
    """The verdict line, and the details below a failure."""
    case, ran = result.case, result.run
    words = [case.name] if case else []
    if result.detail:
        words.append(f"({result.detail})" if case else result.detail)
    show(f"{result.verdict:<18}  {' '.join(words)}" if words else result.verdict)
    if result.verdict == ACCEPTED:
        return
    rows = []
    most = BYTES_FOR_SCRIPTS if for_scripts else BYTES_SHOWN
    if case:
        # A person needs to see where two long outputs part.
        start = 0 if for_scripts else max(_shared_bytes(case.stdout, ran.stdout) - most // 2, 0)
        rows = [("input:", literal(case.stdin, most)),
                ("expected:", literal(case.stdout, most, start)),
                ("actual:", literal(ran.stdout, most, start))]
    if for_scripts and ran.stderr:
        rows.append(("stderr:", literal(ran.stderr, most, max(len(ran.stderr) - most, 0))))
    elif ran.stderr:
        last = decoded(ran.stderr).rstrip().split("\n")[-STDERR_LINES:]
        rows += [("" if index else "stderr:", _cut(line)) for index, line in enumerate(last)]
    show(*(f"    {label:<10}{text}" for label, text in rows),
         *(f"    {_cut(note)}" for note in result.notes))


def show_tally(tally: Tally) -> None:
    """One screen: the shortest failure and its board, and counts of the rest."""
    if tally.failures:
        first, *others = tally.failures
        show_result(first)
        if first.case:
            show_progress("drawing the board")
            show(*explanation(first.case)[1:], "")
        for verdict, count in Counter(result.verdict for result in others).items():
            example = next(result for result in others if result.verdict == verdict)
            show(f"{verdict}: {count} more, such as {_reason(example)}")
    if tally.skipped and len(tally.failures) > 1:
        show(f"After {MOST_TIME_OUTS} time-outs, the other cases were skipped.")
    show_totals(len(tally.passed), len(tally.failures), tally.skipped)


def show_grade(grade: Grade) -> None:
    show(*(f"warning: {warning}" for warning in grade.warnings))
    show_tally(grade.golden)
    if grade.positions:
        show_tally(grade.positions)


def show_grade_line(source: Path, grade: Grade, path_columns: int) -> None:
    padding = path_columns - columns(source)
    if grade.failures:
        verdict, reason = grade.failures[0].verdict, _reason(grade.failures[0])
    else:
        verdict, reason = ACCEPTED, "; ".join(f"warning: {text}" for text in grade.warnings)
    show(f"{source}{' ' * padding}  {verdict:<19}  {reason}".rstrip())


def _shared_bytes(expected: bytes, actual: bytes) -> int:
    return len(os.path.commonprefix([expected, actual]))


def _reason(result: Result) -> str:
    if result.case:
        return literal(result.case.stdin, BYTES_SHOWN)
    return result.detail or _cut("".join(result.notes[:1]))


def _cut(line: str) -> str:
    line = line[:LONGEST_LINE + 1].expandtabs(4)
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..."


def columns(path: Path) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in plain(str(path)))
