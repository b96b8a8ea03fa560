"""The marks as a CSV file, for a gradebook."""
from __future__ import annotations

import contextlib
import errno
import os
import shutil
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ..compile.source import language_of
from ..run.verdicts import Verdict
from ..run.workers import undisturbed
from ..text import CannotGrade, plain

# The file may be writable though its folder is not, or it may be mounted into a container.
CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY)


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
    rows = [list(Mark._fields)]
    for mark in sorted(marks, key=lambda mark: mark.path):
        rows.append([_as_text(str(mark.path)), mark.verdict.value, str(mark.passed),
                     str(mark.total), _as_text(mark.reason)])
    text = "".join(",".join(map(_quoted, row)) + "\r\n" for row in rows)
    content = text.encode("utf-8-sig")  # Without the byte-order mark, Excel garbles Chinese names.
    try:
        with undisturbed():
            _write(Path(file), content)
    except OSError as error:
        raise CannotGrade(f"cannot write the marks to {file}: {error.strerror}") from error


def _write(file: Path, content: bytes) -> None:
    """A stream may lead to a plain file, whose earlier text must stay."""
    for stream in (1, 2):
        if file.exists() and os.path.samestat(file.stat(), os.fstat(stream)):
            with open(stream, "wb", closefd=False) as output:
                output.write(content)
            return
    is_descriptor = file.parent.resolve() == Path("/dev/fd").resolve()
    if is_descriptor or (file.exists() and not file.is_file()):
        with open(file, "ab") as output:
            output.write(content)
    else:
        _replace(file, content)


def _replace(file: Path, content: bytes) -> None:
    """A full disk must not leave half a file, so a finished one takes the old one's place."""
    target = file.resolve()
    draft = target.with_name(f".marks-{os.getpid()}.tmp")
    try:
        with open(draft, "xb") as output:
            output.write(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if error.errno not in CANNOT_REPLACE:
            raise
        target.write_bytes(content)


def _quoted(cell: str) -> str:
    """Python's csv module would leave a ; unquoted, where some spreadsheets split a row."""
    if any(character in cell for character in ',;"'):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def _as_text(cell: str) -> str:
    """A spreadsheet that splits at ; sees a cell after each, and takes a quote there as its own."""
    first, *others = cell.split(";")
    parts = ["'" + first if _is_formula(first) else first]
    parts += ["'" + part if _is_formula(part.replace('"', "")) else part for part in others]
    return plain(";".join(parts))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
