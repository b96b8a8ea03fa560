"""The marks as a CSV file, for a gradebook."""
from __future__ import annotations

import csv
import os
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ..compile.source import language_of
from ..run.verdicts import Verdict
from ..run.workers import undisturbed
from ..text import CannotGrade, plain


class Mark(NamedTuple):
    path: Path
    verdict: Verdict
    passed: int
    total: int
    reason: str


def check_marks_file(file: str, solutions: list[Path]) -> None:
    """Leaves it as it is, in case the run is interrupted."""
    exists = os.path.exists(file)
    # In `--csv *.c`, the first solution becomes the FILE.
    if language_of(file) or (exists and any(os.path.exists(solution) and solution.samefile(file)
                                            for solution in solutions)):
        raise CannotGrade(f"--csv would write over the source file {file}")
    with undisturbed(), open(file, "ab"):
        if not exists:
            os.remove(os.path.realpath(file))


def write_marks(file: str, marks: list[Mark]) -> None:
    # Without the byte-order mark, Excel garbles Chinese names.
    with undisturbed(), open(file, "w", encoding="utf-8-sig", newline="") as output:
        csv.writer(output).writerows([Mark._fields, *(
            (_as_text(str(path)), verdict.value, passed, total, _as_text(reason))
            for path, verdict, passed, total, reason in sorted(marks, key=lambda mark: mark.path))])


def _as_text(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    if is_formula:
        return "'" + plain(cell)
    return plain(cell)
