"""The part of a failed case that a person needs to see."""
from __future__ import annotations

from typing import NamedTuple

from ..run.case import Case
from ..text import literal

BYTES_SHOWN = 60


class Excerpt(NamedTuple):
    brief: str  # the input, for a folder's line
    input_rows: list[tuple[str, str]]  # a label and its text
    expected: str
    actual: str
    has_output: bool  # for a class, from the move that is shown


def excerpt_of_bytes(case: Case, output: bytes) -> Excerpt:
    """Long outputs are shown from just before they part."""
    start = max(_common_length(case.stdout, output) - BYTES_SHOWN // 2, 0)
    stdin = literal(case.stdin, BYTES_SHOWN)
    return Excerpt(stdin, [("input:", stdin)], literal(case.stdout, BYTES_SHOWN, start),
                   literal(output, BYTES_SHOWN, start), has_output=bool(output))


def _common_length(first: bytes, second: bytes) -> int:
    differences = (place for place, (one, other) in enumerate(zip(first, second)) if one != other)
    return next(differences, min(len(first), len(second)))
