"""Results as text for a person."""
from __future__ import annotations

import sys

from .verdicts import ACCEPTED, Result

MOST_BYTES_SHOWN = 400


def describe(result: Result) -> str:
    case, ran = result.case, result.run
    text = f"{result.verdict:<18}  {case.name}" + (f" ({result.detail})" if result.detail else "")
    if result.verdict == ACCEPTED:
        return text
    rows = [("input", _visible(case.stdin)), ("expected", _visible(case.stdout)),
            ("actual", _visible(ran.stdout))]
    if ran.stderr:
        rows.append(("stderr", _visible(ran.stderr)))
    return text + "".join(f"\n    {label + ':':<10}{shown}" for label, shown in rows)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and done % 100 == 0:
        print(f"\r{done} of {total}", end="", file=sys.stderr, flush=True)


def clear_progress() -> None:
    if sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _visible(data: bytes) -> str:
    """Writes the bytes as a C string, in which every space and line end can be seen."""
    text = '"' + data[:MOST_BYTES_SHOWN].decode("latin-1").encode("unicode_escape").decode() + '"'
    if len(data) > MOST_BYTES_SHOWN:
        return f"{text} and {len(data) - MOST_BYTES_SHOWN} more bytes"
    if not data:
        return text + " (nothing)"
    return text if data.endswith(b"\n") else text + " (no newline at the end)"
